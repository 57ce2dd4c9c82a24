golf-words-hole = ホール{ $hole }。
golf-words-leg = { $compass }へ{ $hexes }マス

golf-words-ball = { $name }：{ $ground }、グリーンまで{ $distance }マス。
golf-words-ball-flying =
    { $name }：{ $terrain ->
        [fairway] フェアウェイ
        [trees] 林
        [sand] バンカー
        [water] 池
        [tee] ティー
        [green] グリーン
       *[rough] ラフ
    }の上を{ $direction ->
        [east] 東
        [north-east] 北東
        [north-west] 北西
        [west] 西
        [south-west] 南西
       *[south-east] 南東
    }へ飛行中、グリーンまで{ $distance }マス。
golf-words-ball-home = { $name }：ゴール。
golf-words-cubes = キューブ{ $count }個。

golf-words-way = グリーンへの道は、{ $first }。
golf-words-way-bends = グリーンへの道は、{ $first }、続いて{ $rest }。
golf-words-over-green = グリーンの真上。

golf-words-ahead =
    { $steps }マス先に{ $terrain ->
        [green] グリーン
        [water] 池
        [sand] バンカー
        [trees] 林
       *[fairway] フェアウェイ
    }。
golf-words-out = { $distance }マス先でOB。

golf-words-building = ホール{ $hole }を作成中：ティーとタイル{ $count }枚。
golf-words-laid = 配置済み：{ $tile }、{ $place }。
golf-words-offered = { $tile }：{ $amounts }。
golf-words-amount =
    { $terrain ->
        [water] 池
        [sand] バンカー
        [trees] 林
       *[fairway] フェアウェイ
    }{ $count }マス
golf-words-trying = 仮置き：{ $tile }、{ $place }。中心から：
golf-words-side = { $compass }：{ $near }、その先は{ $far }。
golf-words-slots = 枠：{ $slots }。

golf-words-scorecard-empty = スコアカードはまだ白紙です。
golf-words-scorecard = { $count }ホール終了時のスコアカード。{ $scores }。
