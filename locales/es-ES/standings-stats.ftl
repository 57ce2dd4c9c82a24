stats-description = Tu ficha de partidas en este servidor, o la de otra persona
stats-option-player = De quién es la ficha, con su historial contra ti
stats-option-map = Qué mapa mostrar en el gráfico
stats-needs-server = Las estadísticas de otra persona son de cada servidor: pídelas allí.
stats-record = { $game } contra { $rival }: { $ahead } por delante, { $level } en empate, { $behind } por detrás.
stats-record-all-maps = { $game } contra { $rival }, en todos los mapas: { $ahead } por delante, { $level } en empate, { $behind } por detrás.
stats-no-record = Aún no hay partidas contra { $rival }.

stats-new = Por debutar
stats-games-in-all =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    } en total
stats-games = Partidas
stats-wins = Victorias
stats-rating = Rating
stats-provisional = Provisional
stats-best = Récord
stats-mean = Promedio
stats-streak = Racha diaria
stats-longest-streak = Mejor racha
stats-map-games =
    { $map }: { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
stats-days =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
stats-map-best = Récord { $score }
stats-first-game = La primera partida espera
stats-none-on-map = Sin partidas en este mapa
stats-ratings-title = Evolución del rating
stats-no-ratings =
    Juega con alguien
    para tener rating
stats-no-scores =
    Aún sin puntuación
    para la clasificación
stats-tally-level = { $ahead } – { $behind }, { $level } emp.
stats-all-maps = Cara a cara, en todos los mapas

stats-alt = Estadísticas de { $name }.
stats-alt-game = { $game }: { $facts }.
stats-alt-game-map = { $game } ({ $map }): { $facts }.
stats-alt-no-games = aún sin partidas
stats-alt-fact = { $label } { $value }
stats-alt-fact-none = { $label } sin datos
stats-alt-ratings =
    rating de { $first } a { $last } en { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
stats-alt-scores = puntuaciones { $bars }
stats-alt-bar = { $games } a partir de { $score }
