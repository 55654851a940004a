### What Discord shows beside each command and option, in at most 100 characters.
### An id is `about` and then the path of names.

about-connect4 = Play Connect Four against a friend, anyone here, or the computer
about-connect4-opponent = Who to challenge. Leave it out to let anyone accept
about-connect4-computer = Play the computer, at this level
about-connect4-clock = Time for each move between people (5 minutes unless you choose)
about-connect4-colour = Your colour against the computer. Red moves first
about-puzzle = Solve Connect Four puzzles until your first slip
about-simon = Repeat an ever longer sequence of colours
about-simon-mode = Flash lights only the new pad, Replay shows them all, Reverse wants them backwards
about-tunesleuth = Hear a short tune and rebuild it, note by note
about-tunesleuth-mode = Melody has real tunes and marks your mistakes. Classic, the default, is harder
about-tunesleuth-level = Practise from this level, unranked
about-daily = Solve today's puzzle in private, and keep your streak going
about-daily-game = Which puzzle
about-leaderboard = See who leads in this server
about-leaderboard-game = Leave it out to see the top three of each
about-leaderboard-period = All time unless you choose. Weeks start on Monday, in UTC
about-stats = See a player's ratings, records and streaks in this server
about-stats-player = Yourself unless you choose
about-games = Find your open games here, and review your finished ones
about-help = How to play each game, and what is stored about you
about-preferences = Choose how boards look to you
about-preferences-discs = Shapes can be told apart without colour vision
about-forget-me = Erase everything stored about you, in every server
about-scores = Manage this server's scores
about-scores-export = Download every result in this server as CSV
about-scores-remove = Take one player off this server's leaderboards
about-scores-remove-player = A member of this server
about-scores-remove-name = For someone who has left: their name on the leaderboard, or their id
about-scores-reset = Start one game's leaderboard afresh
about-scores-reset-game = Which leaderboard
