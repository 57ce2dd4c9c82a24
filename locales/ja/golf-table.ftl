golf-hole = ホール{ $hole }
golf-hole-of = ホール{ $hole }/{ $holes }
golf-par = パー{ $par }
golf-scorecard = スコアカード
golf-tilde = 「~」は飛距離（マス数）の目安です。
golf-is-golfer = { $name }は{ $golfer }です。
golf-plan-dropped = { $name }の予約ショットは取り消されました。

golf-turn-builds = { $name }がホールを作ります。
golf-turn-first-tiles = タイルを2〜4枚置き、最後にグリーンを置きます。タイルをタップして試すか、**おまかせ**でどうぞ。
golf-turn-preview = **{ $tile }**の枠と向きを決めて、**置く**をタップ。
golf-turn-more-tiles = タイルをもう1枚置くか、**グリーンを置く**をタップ。
golf-turn-green = { $name }がグリーンを置きます。番号つきのマスならどこでもOKです。
golf-turn-aim = { $name }の番です。グリーンまで{ $distance }マス。
golf-turn-planned = { $name }が予約ショットを打ちます。グリーンまで{ $distance }マス。
golf-turn-sand = バンカーではウェッジ以外、1投目は進みません。
golf-turn-last-shot = **このホール最後のショット！**
golf-turn-flight = { $name }のボールは飛行中。
golf-turn-any-number = どの数字でも飛び続けます。
golf-turn-to-beat = **{ $number }**より大きい数字なら飛び続けます。
golf-turn-curve = { $name }にカーブが出ました。どちらへ？
golf-turn-outcome = グリーンまで{ $distance }マス。{ $name }はこれで**確定**するか、カードを使えます。
golf-turn-outcome-home = { $name }はこれで**確定**するか、カードを使えます。
golf-game-over = ゲーム終了です。

golf-hole-result = **ホール{ $hole }：**
golf-solo-result = { $score }、通算{ $total }
golf-how-scored = キューブ1個、自分より上位の人1人につき1点。最少点の勝ちです。

golf-odds = **{ $club }・{ $direction ->
        [east] 東
        [north-east] 北東
        [north-west] 北西
        [west] 西
        [south-west] 南西
       *[south-east] 南東
    }：** グリーン { $green } · 池 { $water } · OB { $out }{ $curves ->
        [yes] （カーブで曲げない場合）
       *[no] { "" }
    }
golf-odds-tiny = { $percent }未満
golf-odds-no-green = ホールはまだ作成中です。グリーンが置かれてからどうぞ。
golf-odds-home = あなたのボールはもうゴールしています。
golf-odds-under-way = ショットはもう始まっています。

golf-waiting = { $name }を待っています。
golf-waiting-build = { $name }がホールを作るのを待っています。
golf-waiting-struck = { $name }を待っています。そのショットであなたのボールが動くかもしれません。
golf-waiting-no-shots = このホールでのショットはもうありません。
golf-waiting-plan = 今のうちに次のショットを予約できます：
golf-waiting-planned = 番が来たら、このショットを打ちます：
golf-your-plan-dropped =
    { $reason ->
        [pushed] ボールが動かされた
        [arrival] 誰かがゴールして状況が変わった
        [departure] 誰かが抜けて状況が変わった
       *[holeOver] ホールが終わった
    }ため、予約ショットを取り消しました。

golf-button-fly = 一気に振る
golf-button-roll = 1回振る
golf-button-accept = 確定
golf-button-cards = 手札
golf-button-cancel = キャンセル
golf-button-learn = 練習
golf-button-plan = ショット予約
golf-button-plan-ready = 番が来たら打つ
golf-button-plan-cancel = 予約をやめる
golf-button-stop-on = カード確認：オン
golf-button-stop-off = カード確認：オフ
golf-button-rotate = 回転
golf-button-lay = 置く
golf-button-green = グリーンを置く
golf-button-take-back = 戻す
golf-button-surprise = おまかせ
golf-button-play-hint = この手にする

golf-menu-green = グリーンを置く：{ $first }〜{ $last }
golf-menu-green-one = グリーンを{ $hex }に置く
golf-menu-hex = { $ground }、ティーから{ $distance }マス
golf-menu-slots = 別の枠に動かす
golf-slot = 枠{ $letter }
