stats-description = La fiche de tes parties sur ce serveur, ou celle de quelqu'un d'autre
stats-option-player = La fiche de qui, avec son bilan contre toi
stats-option-map = La carte du graphique
stats-needs-server = Les stats des autres sont propres à un serveur : demande-les là-bas.
stats-record = { $game } contre { $rival } : { $ahead } fois devant, { $level } à égalité, { $behind } derrière.
stats-record-all-maps = { $game } contre { $rival }, toutes cartes confondues : { $ahead } fois devant, { $level } à égalité, { $behind } derrière.
stats-no-record = Pas encore de partie contre { $rival }.
stats-new = Débute ici
stats-games-in-all =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } en tout
stats-games = Parties
stats-wins = Victoires
stats-rating = Cote
stats-provisional = Provisoire
stats-best = Record
stats-mean = Score moyen
stats-streak = Série de défis
stats-longest-streak = Plus longue série
stats-map-games =
    { $map } : { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
stats-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
stats-map-best = Record { $score }
stats-first-game = La première partie attend
stats-none-on-map = Aucune partie sur cette carte
stats-ratings-title = Évolution de la cote
stats-no-ratings =
    Affronte quelqu'un
    pour avoir une cote
stats-no-scores =
    Pas encore de score
    au classement
stats-tally-level =
    { $ahead } – { $behind }, { $level ->
        [one] { $level } nul
       *[other] { $level } nuls
    }
stats-all-maps = Face-à-face, toutes cartes confondues
stats-alt = { $name } : ses stats.
stats-alt-game = { $game } : { $facts }.
stats-alt-game-map = { $game } ({ $map }) : { $facts }.
stats-alt-no-games = pas encore de partie
stats-alt-fact = { $label } { $value }
stats-alt-fact-none = { $label } néant
stats-alt-ratings =
    cote passée de { $first } à { $last } en { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
stats-alt-scores = scores { $bars }
stats-alt-bar = { $games } à partir de { $score }
