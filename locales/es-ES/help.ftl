help_title = Elige un juego
help_front = Toca un juego para empezar. ¿Primera vez? Prueba 🤖, que juega a tu nivel.
help_scores = Puntuaciones: `/leaderboard` `/stats`. Tus partidas: `/games`
help_scores_own = Tus puntuaciones: `/stats`. Tus partidas: `/games`
help_manager = ⚙️ Gestionas este servidor. ☀️ publica aquí los problemas del día. Mira también `/schedule` y `/setup`.
help_policy = Política de privacidad y contacto: <{ $link }>
help_pages = Cómo jugar
help_dailies_button = Problemas de hoy
help_friend_button = Con un amigo
help_all_games = Todos los juegos
help_daily_post_button = Publicar aquí cada día
welcome_title = 👋 ¡Gracias por añadirme!
welcome = Traigo Cuatro en raya, Simón y Detective musical. Pulsa 🤖 para una primera partida que solo ves tú. El resto está en `/help`.
welcome_manager = Si gestionas el servidor: ☀️ publica aquí una pregunta rápida cada día. No publico nada más sin que lo pidas.
welcome_play = Jugar a Cuatro en raya
help_connect_four =
    Con `/connect4` retas a un amigo, a cualquiera de aquí o a la CPU.
    Tras la partida, pulsa 🔍 para ver qué jugada la decidió.
help_simon =
    Cada nivel añade un color.
    Toca todos los colores en orden, desde el primero.
    `/simon` tiene otros dos modos.
    Repetición muestra todos los colores cada vez. En Inverso, los tocas al revés.
help_tune_sleuth =
    Escucha una melodía.
    Toca sus notas en la cuadrícula, de izquierda a derecha.
    Las notas más agudas van más arriba.
    ✔️ comprueba tus notas, y 🔊 toca la melodía despacio.
    `/tunesleuth` también tiene un modo más difícil y práctica.
help_puzzle = `/puzzle`: encuentra una victoria forzada tras otra, cada vez más difícil. Puedes saltar una, y un fallo acaba la racha.
help_party = `/party`: hasta 50 personas responden la misma pregunta a la vez. Cuanto antes aciertes, más puntos.
help_tournament = `/tournament`: Cuatro en raya para hasta 64. Yo emparejo a todos, publico los tableros y llevo la clasificación.
help_tournament_button = Torneo
help_training = `/train` te hace en privado diez preguntas rápidas sobre un juego. Se ajustan a tu nivel y cada error se explica. Empieza aquí si un juego te cuesta.
help_dare = `/dare` es para quienes no se conectan a la vez. Cada persona juega una vez y en privado el mismo Simón, la misma melodía, el mismo quiz o los mismos problemas. Al cabo de un día gana el mejor resultado.
help_compose = Con `/compose` escribes una melodía y eliges su sonido. Luego la publicas y ves quién encuentra sus notas.
help_daily_title = Problemas del día
help_daily =
    `/daily` trae una melodía y un problema de Cuatro en raya, iguales para todos. El lunes es el más fácil y el sábado el más difícil.
    Resuelve cualquiera para mantener tu 🔥 racha. Se perdona un día sin jugar de cada siete.
    La ❓ pregunta del día es un solo toque, y da 1 ⭐ si aciertas.
help_stars_title = Estrellas y tu semana
help_stars =
    Problema del día: 1 ⭐ por intentarlo, o 3 por resolverlo.
    Otros juegos: 1 ⭐, o 2 por ganar. Estos dan como mucho 6 al día.
    `/leaderboard` muestra las estrellas de la semana. Quien tenga más en un mes gana el título.
help_every_game_title = En todos los juegos
help_every_game =
    🏳️ abandona, tras preguntar, y 🔁 juega otra vez. `/games` encuentra una partida que quedó atrás en el chat.
    `/preferences` cambia los colores por formas.
help_data_title = Tus datos
help_data = Guardo tu ID de Discord y tu nombre para mostrar, y tus partidas, resultados, niveles, recordatorios y preferencias. No puedo leer tus mensajes.
    `/forget-me` lo borra todo. Quien gestiona un servidor puede descargar sus resultados con `/scores export`.
application_description = Cuatro en raya, Simón y Detective musical, con problemas diarios y clasificaciones. Escribe /help para jugar.
sample_title = Un mensaje de prueba de parlor
sample_picture = Aquí debería verse un podio.
sample_replay = Este tablero debería moverse.
