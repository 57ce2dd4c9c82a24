america-still-to-play = まだの人：{ $names }
america-in-bag = 袋の中：{ $colors }
america-in-bag-last = 袋の中：{ $colors }（このロールのあと7個すべて戻します）
america-open-sheet = シートを見る
america-open-sheet-further = 下位のシートを見る
america-sheet-final = { $name }の最終シートです。
america-sheet-hidden = { $name }は非公開でプレイ中のため、シートはまだ見られません。
america-sheet-as-rolled = ダイスを振った時点の、{ $name }のシートです。
america-key-stripes =
    { $noun ->
        [state] 灰色のしま模様：もうどの数字も書けない州です。
        [prefecture] 灰色のしま模様：もうどの数字も書けない県です。
        [country] 灰色のしま模様：もうどの数字も書けない国です。
       *[area] 灰色のしま模様：もうどの数字も書けないエリアです。
    }
america-key-circle = 丸つきの数字はガード中で、隣に影響しません。

america-button-play = プレイ
america-button-another-region = ほかの地域
america-button-other-die = { $die }を先に
america-button-skip = { $die }をパス
america-button-refresh = 更新
america-button-done = 完了
america-button-undo = 戻す
america-button-confirm-on = 毎回確認：オン
america-button-confirm-off = 毎回確認：オフ
america-button-cancel-dupe = コピーをやめる
america-button-sheet = 自分のシート

america-offer-write-with = { $die }を{ $areas }に（{ $powers }）
america-offer-cross = { $area }（{ $die }の分）

america-fate-skipped = パス
america-fate-no-place = 書く場所なし
america-skipped-for-you = 書く場所がないため、自動でパスしました：{ $dice }。
america-where = **{ $die }**をどこに書きますか？
america-where-first = **{ $die }**の1つ目をどこに書きますか？
america-where-second = 1つ目は{ $area }です。2つ目の**{ $die }**はどこに書きますか？
america-pick-region = まず地域を選んでください。
america-fits-nowhere = **{ $die }**はどこにも書けません。
america-cross-out =
    { $noun ->
        [state] 空いている{ $color }の州にバツをつけてください。
        [prefecture] 空いている{ $color }の県にバツをつけてください。
        [country] 空いている{ $color }の国にバツをつけてください。
       *[area] 空いている{ $color }のエリアにバツをつけてください。
    }
america-cross-out-any =
    { $noun ->
        [state] 空いている州にバツをつけてください。
        [prefecture] 空いている県にバツをつけてください。
        [country] 空いている国にバツをつけてください。
       *[area] 空いているエリアにバツをつけてください。
    }
america-region-filled =
    { $noun ->
        [state] { $color }の州はすべて埋まっています。
        [prefecture] { $color }の県はすべて埋まっています。
        [country] { $color }の国はすべて埋まっています。
       *[area] { $color }のエリアはすべて埋まっています。
    }
america-map-filled =
    { $noun ->
        [state] すべての州が埋まっています。
        [prefecture] すべての県が埋まっています。
        [country] すべての国が埋まっています。
       *[area] すべてのエリアが埋まっています。
    }
america-skip-it = **{ $die }**はパスしましょう。
america-rescue =
    { $powers ->
        [guard] ガードを使えば書くこともできます。
        [colorChange] 色変えを使えば書くこともできます。
        [either] ガードか色変えを使えば書くこともできます。
       *[both] ガードと色変えを両方使えば書くこともできます。
    }
america-second-fits-nowhere = 2つ目の**{ $die }**はどこにも書けません。能力を足すか、コピーをやめてください。
america-powers-fit-nowhere = この能力では**{ $die }**をどこにも書けません。別の能力を足すか、オフにしてください。
america-tip-power =
    { $power ->
        [colorChange] 色変え：どの地域にも書けます。
        [guard] ガード：隣の数字を無視でき、隣にも影響しません。
       *[dupe] コピー：2か所に書きます。
    }
america-tip-touching =
    { $noun ->
        [state] 隣り合う州の数字の差は1までです。
        [prefecture] 隣り合う県の数字の差は1までです。
        [country] 隣り合う国の数字の差は1までです。
       *[area] 隣り合うエリアの数字の差は1までです。
    }
america-tip-small-numbers =
    { $noun ->
        [state] 小さな数字は、その州にまだ書ける数です。
        [prefecture] 小さな数字は、その県にまだ書ける数です。
        [country] 小さな数字は、その国にまだ書ける数です。
       *[area] 小さな数字は、そのエリアにまだ書ける数です。
    }
america-tap-done = **完了**でロールを終えます。やり直すなら**戻す**をタップ。
america-waiting = 完了！{ $names }を待っています。
america-waiting-many = 完了！{ $count }人を超えるプレイヤーを待っています。
america-stood = このロールの前は、バツ{ $count }個で{ $players }人中**{ $place }**でした。
america-stood-joint = このロールの前は、バツ{ $count }個で{ $players }人中**{ $place }**タイでした。

america-not-playing = このゲームには参加していません。
america-die-not-rolled =
    このロールに{ $color ->
        [orange] オレンジ
        [blue] 青
        [green] 緑
        [yellow] 黄
        [red] 赤
        [purple] 紫
       *[wild] ワイルド
    }のダイスはありません。
america-die-played = { $die }はもう使いました。
america-no-such-area = このマップにはない場所です。
america-area-crossed = { $area }にはバツがついています。
america-area-filled = { $area }にはもう{ $value }が書いてあります。
america-out-of-reach =
    { $noun ->
        [state] { $area }は{ $areaColor }です。{ $die }は{ $color }の州に書きます。
        [prefecture] { $area }は{ $areaColor }です。{ $die }は{ $color }の県に書きます。
        [country] { $area }は{ $areaColor }です。{ $die }は{ $color }の国に書きます。
       *[area] { $area }は{ $areaColor }です。{ $die }は{ $color }のエリアに書きます。
    }
america-clash = { $area }に{ $value }は書けません。
america-clash-neighbor = { $area }に{ $value }があります。
america-clash-rule = 隣との差は1までです。
america-same-area-twice =
    { $noun ->
        [state] コピーには別々の州が2つ必要です。{ $area }に2回は書けません。
        [prefecture] コピーには別々の県が2つ必要です。{ $area }に2回は書けません。
        [country] コピーには別々の国が2つ必要です。{ $area }に2回は書けません。
       *[area] コピーには別々のエリアが2つ必要です。{ $area }に2回は書けません。
    }
america-already-wild = ワイルドはそのままどの地域にも書けるので、色変えは不要です。
america-power-absent =
    このゲームに{ $power ->
        [colorChange] 色変え
        [guard] ガード
       *[dupe] コピー
    }はありません。
america-power-spent =
    { $power ->
        [colorChange] 色変え
        [guard] ガード
       *[dupe] コピー
    }はもう残っていません。
america-one-guard-left = ガードはあと1回しかありません。
america-must-write = 書ける場所があるダイスは、必ず書きます。
america-must-cross = パスできるのは、そのダイスの行き先がすべて埋まっているときだけです。
america-nothing-to-undo = 戻せる手がありません。戻せるのは次のロールが出るまでです。**毎回確認**をオンにすると、次のロールを待たせられます。

america-one-die-left = まだ{ $die }が残っています。
america-two-dice-left = まだ{ $first }と{ $second }が残っています。
america-roll-finished = このロールは完了です。全員が終わると次に進みます。
america-dice-played = ダイスは2つとも使いました。`/america done` でロールを終えます。
america-fits-in = { $die }は{ $areas }に書けます。
america-cross-instead = { $die }はどこにも書けません。`/america cross` で{ $areas }にバツをつけます。
america-skip-instead = `/america skip` で{ $die }をパスします。
america-or-use = { $powers }を使う手もあります。

america-no-guards-or-dupes = このゲームにガードとコピーはありません。
america-guard-dupe-alone =
    { $noun ->
        [state] `guard-dupe` はコピーの2つ目をガードするので、`dupe` に州の指定が必要です。
        [prefecture] `guard-dupe` はコピーの2つ目をガードするので、`dupe` に県の指定が必要です。
        [country] `guard-dupe` はコピーの2つ目をガードするので、`dupe` に国の指定が必要です。
       *[area] `guard-dupe` はコピーの2つ目をガードするので、`dupe` にエリアの指定が必要です。
    }
america-unknown-die = 「{ $typed }」というダイスはありません。
america-unknown-area =
    { $noun ->
        [state] 「{ $typed }」という州は見つかりません。名前か、シートにある略号を入力してください。
        [prefecture] 「{ $typed }」という県は見つかりません。名前か、シートにある略号を入力してください。
        [country] 「{ $typed }」という国は見つかりません。名前か、シートにある略号を入力してください。
       *[area] 「{ $typed }」というエリアは見つかりません。名前か、シートにある略号を入力してください。
    }
america-which-die = どちらのダイスでもできます。どちらにしますか？
america-needs = { $powers }が必要

america-region-unnamed =
    { $color ->
        [orange] オレンジの地域
        [blue] 青の地域
        [green] 緑の地域
        [yellow] 黄の地域
        [red] 赤の地域
       *[purple] 紫の地域
    }
