golf-told-card = *{ $card }*を使用。
golf-told-power = { $golfer }の能力を発動。
golf-told-rolls = { $club }：{ $faces }。
golf-told-sand = 1投目は砂に取られた。

golf-told-tree = ▲で木に当たった。
golf-told-fails = { $number }は{ $best }を超えられず。
golf-told-dots = ドットでショット終了。

golf-told-lands =
    { $terrain ->
        [fairway] フェアウェイ
        [trees] 林
        [sand] バンカー
        [water] 池
        [tee] ティー
        [green] グリーン
       *[rough] ラフ
    }に着地。
golf-told-out = コースを外れてOB。
golf-told-rolls-on =
    { $terrain ->
        [fairway] さらに転がる。
        [trees] 転がって林へ。
        [sand] 転がってバンカーへ。
        [water] 転がって池ポチャ。
        [tee] 転がってティーへ。
        [green] 転がってグリーンへ。
       *[rough] 転がってラフへ。
    }
golf-told-spins =
    スピンで{ $terrain ->
        [fairway] フェアウェイ
        [trees] 林
        [sand] バンカー
        [water] 池
        [tee] ティー
        [green] グリーン
       *[rough] ラフ
    }へ。
golf-told-moves =
    { $terrain ->
        [fairway] フェアウェイ
        [trees] 林
        [sand] バンカー
        [water] 池
        [tee] ティー
        [green] グリーン
       *[rough] ラフ
    }へ移動。
golf-told-pushes =
    { $name }のボールを{ $terrain ->
        [fairway] フェアウェイ
        [trees] 林
        [sand] バンカー
        [water] 池
        [tee] ティー
        [green] グリーン
       *[rough] ラフ
    }へ押し出す。
golf-told-pushes-again =
    さらに押して{ $terrain ->
        [fairway] フェアウェイ
        [trees] 林
        [sand] バンカー
        [water] 池
        [tee] ティー
        [green] グリーン
       *[rough] ラフ
    }へ。

golf-told-cube = キューブ1個。
golf-told-rival-cube = { $name }にキューブ1個。
golf-told-pardon = 交渉人はおとがめなし。
golf-told-finds = そこでカードを{ $count }枚発見。
golf-told-home = ゴール！
golf-told-rival-home = これで{ $name }がゴール。
