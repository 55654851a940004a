### The questions of parties and training.

# Each question starts with ❓, and should fit one line of a phone. $disc is the player's disc, and $other the opponent's.
question_win = ❓ **Which column wins soonest?**
question_block = ❓ **Which column stops { $other } from winning?**
question_you_are = You are { $disc }.
question_escape = ❓ **Which column escapes { $other }'s trap?**
question_others_lose = You are { $disc }. Other columns lose in { $moves } moves.
question_higher_or_lower = ❓ **Is the second note higher or lower?**
question_play_two = Play the two notes.
# The labels of the two buttons.
question_higher = Higher
question_lower = Lower
question_shape = ❓ **Which shape is the tune?**
question_play_shape = Play it. Taller bars sound higher.
question_changed_note = ❓ **Which note changed?**
question_play_twice = Play the sound. The tune comes twice.
# One of the choices, by its place in the tune.
question_note = Note { $number }
question_name_the_tune = ❓ **Name that tune!**
question_play_start = Play the sound. The tune begins like this.
# Under a row of colored pads, which then goes.
question_remember = 👀 **Remember these { $count } colors, in order!**
question_sequence = ❓ **Which row did you see?**
question_backwards = ❓ **Which is the row you saw, reversed?** ⏪
question_colour_at = ❓ **Which color was number { $number }?**
question_count_from_left = Count from the left.
# The answer, and then one sentence on why.
question_column = ✅ Column **{ $column }**
question_answer = ✅ { $answer }
# Says how far apart two notes are, not how many keys lie between them: neighbouring keys are 1 apart.
why_gap = { $semitones ->
    [one] The notes are { $semitones } piano key apart.
   *[other] The notes are { $semitones } piano keys apart.
}
why_tiny_gap = The notes are less than one piano key apart.
why_shape = The tune moves like this: { $arrows }
why_went_up = That note was higher the second time.
why_went_down = That note was lower the second time.
why_title = Those are its first notes. Play it and sing along!
why_sequence = The other rows have one or two wrong colors.
why_backwards = You saw { $pads }.
# The pad that was asked for is in brackets.
why_colour_at = You saw { $pads }.
# /train.
training = Training
training_of = { $game } training
training_pitch = Answer ten quick questions. They get harder when you do well, and easier when you don't. Pick a game:
training_level_of = { $mark } { $game }: **Level { $level }**
training_heading = **Level { $level }** · Question { $number } of { $questions }
# One of these four goes above each question, on one line of a phone.
training_rule = Get 3 right in a row to level up.
training_right = ✅ That was right!
training_level_up = ✅ Right! 🎉 You went up a level.
training_once_more = Here's a similar question.
training_dealing = ⏳ The next question is coming…
# The label of a button that hides the pads early.
training_ready = I'm ready
# The right answer follows.
training_wrong = 💥 Not quite. You chose { $choice }.
training_easier = Let's try **Level { $level }**, which is a little easier.
# After a wrong answer to a session's last question.
training_easier_next_time = Next time you'll start at **Level { $level }**, which is a little easier.
training_stays = You stay at **Level { $level }**.
# Opens the end of a session.
training_done = 🎓 You got **{ $right }** of { $answers } right.
training_stopped = 🏳️ You ended this training early.
training_rose = 🎉 You went up from level { $first } to **Level { $level }**!
training_fell = Level { $first } was tough today. You'll start at **Level { $level }** next time.
# The label of a button that offers all three trainings.
training_others = Other games
cost_of_training = Your training ends, and you keep your level.
# A dare of eight questions from all three games. It is a choice of /dare.
quiz = Quiz
quiz_heading = **Question { $number }** of { $questions }
# Above a question, on one line of a phone.
quiz_rule = Time only breaks ties.
quiz_stopped = 🏳️ You ended this quiz early.
