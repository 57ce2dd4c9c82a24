golf-hint-lay = { $tile }を、図の向きで枠{ $slot }に置きましょう。
golf-hint-green = グリーンを{ $hex }に置きましょう。
golf-hint-aim =
    { $club }で{ $direction ->
        [east] 東
        [north-east] 北東
        [north-west] 北西
        [west] 西
        [south-west] 南西
       *[south-east] 南東
    }をねらいましょう。
golf-hint-fly = 一気に振りましょう。
golf-hint-roll = 1回だけ振りましょう。
golf-hint-steer =
    { $side ->
        [left] 左に曲げましょう。
        [right] 右に曲げましょう。
       *[straight] まっすぐ進みましょう。
    }
golf-hint-card = 「{ $card }」を使いましょう。
golf-hint-power = ゴルファーの能力「{ $power }」を使いましょう。
golf-hint-nudge =
    ボールは{ $direction ->
        [east] 東
        [north-east] 北東
        [north-west] 北西
        [west] 西
        [south-west] 南西
       *[south-east] 南東
    }へ動かします。
golf-hint-nudge-rival =
    「{ $card }」で{ $name }のボールを{ $direction ->
        [east] 東
        [north-east] 北東
        [north-west] 北西
        [west] 西
        [south-west] 南西
       *[south-east] 南東
    }へずらしましょう。
golf-hint-accept = ショットを確定しましょう。

golf-why-terrain =
    { $terrain ->
        [trees] 林
        [sand] バンカー
       *[water] 池
    }があり、あなたのゴルファーはほかの人ほど苦にしません。
golf-why-onward = ティーから遠ざかる向きにホールが伸びます。
golf-why-green = ティーから{ $distance }マスで、有力な候補の中でいちばんあなたに有利です。


golf-why-fly = 1回ずつ止めても、得はほとんどありません。
golf-why-roll = 1回ずつ振れば、カードの使いどきを逃しません。
golf-why-roll-for-card = 1回ずつ振れば、「{ $card }」の使いどきを逃しません。
golf-why-roll-for-power = 1回ずつ振れば、ゴルファーの能力の使いどきを逃しません。
golf-why-home = もうゴールしています。
golf-why-accept = 今使うほど効果のあるものは、手元にありません。

golf-why-free-drop = キューブを1個返せます。1個につき1点の得です。
golf-why-mulligan = 平均すると、振り直すほうが今の出目より有利です。
golf-why-chainsaw = 最善のショットが木に止められる心配がなくなります。
golf-why-gust = まっすぐ飛ぶより、いい位置に止まりそうです。
golf-why-keep-flying = ここで着地するより、飛び続けるほうがよさそうです。
golf-why-arrives = これでゴールできます。
golf-why-sinks = { $name }のボールを池に落として、キューブを取らせます。
golf-why-saves = キューブを1個防げます。
golf-why-fore = グリーンへの競争で、あなたに有利な配置になります。
golf-why-better-shot = グリーンまで{ $distance }マスのそこからなら、もっといいショットが打てます。
golf-why-better-placed = グリーンまで{ $distance }マスの、もっといい位置につけます。
