america-name = ローリング・アメリカ
america-pitch = 全員が同じ出目を自分のマップに書きます。隣との差は1まで。バツが最少の人の勝ちです。
america-tie-break = 同点なら、使った能力が少ない人の勝ちです。
america-crosses = バツ{ $count }個
america-score-name = バツの数
america-scored-games = ハウスルールもヒントもないゲームのスコアが対象です。
america-roll = ラウンド{ $round }/{ $rounds }・ロール{ $roll }/{ $rolls }

america-color-orange = オレンジ
    .aliases = 橙, だいだい, オレンジ色
america-color-blue = 青
    .aliases = あお, 青色, ブルー
america-color-green = 緑
    .aliases = みどり, 緑色, グリーン
america-color-yellow = 黄
    .aliases = 黄色, きいろ, イエロー
america-color-red = 赤
    .aliases = あか, 赤色, レッド
america-color-purple = 紫
    .aliases = むらさき, 紫色, パープル
america-color-wild = ワイルド

america-die =
    { $color ->
        [orange] オレンジ
        [blue] 青
        [green] 緑
        [yellow] 黄
        [red] 赤
        [purple] 紫
       *[wild] ワイルド
    }の{ $value }
america-die-label =
    { $color ->
        [orange] オレンジ
        [blue] 青
        [green] 緑
        [yellow] 黄
        [red] 赤
        [purple] 紫
       *[wild] ワイルド
    }の{ $value }

america-noun-state = 州
america-noun-prefecture = 県
america-noun-country = 国

america-power =
    { $power ->
        [colorChange] 色変え
        [guard] ガード
       *[dupe] コピー
    }
america-cost =
    { $power ->
        [colorChange] 色変え
        [guard] ガード
       *[dupe] コピー
    }
america-cost-two-guards = ガード2回
america-cost-left = { $power }（残り{ $count }）

america-move-write = { $die }を{ $areas }に書く
america-move-write-with = { $powers }を使い、{ $die }を{ $areas }に書く
america-move-guarded = { $area }（ガード）
america-move-cross = { $die }の代わりに{ $area }にバツ
america-move-skip = { $die }をパス

america-command-place = 出目をシートに書く
america-command-place-state = 書く場所
america-command-die = 使うダイス（どちらでもできるとき）
america-command-guard = ガードを使う：隣の数字を無視
america-command-color-change = 色変えを使う：どの地域にも書ける
america-command-dupe = コピーを使う：2つ目を書く場所
america-command-guard-dupe = コピーの2つ目にガードを使う
america-command-cross = どこにも書けないダイスの代わりにバツをつける
america-command-cross-state = バツをつける場所
america-command-skip = 地域が埋まっているダイスをパスする
america-command-undo = 直前のダイスを戻す（次のロールまで）
america-command-done = ロールを終える（毎回確認がオンのとき）
america-command-sheet = シートを見る
america-command-sheet-player = 誰のシートか。省略すると自分
america-option-map = 遊ぶマップ
america-option-powers = ハウスルール：使える能力
america-option-powers-all = 色変え・ガード・コピー
america-option-powers-color-change = 色変えのみ
america-option-confirm = 誤タップ防止に、毎回「完了」ボタンでロールを終える

america-house-rule-all = ハウスルール：ガードとコピーもあり
america-house-rule-color-change = ハウスルール：色変えのみ
america-confirming = ロールは「完了」ボタンで確定

america-rules-goal = 全員が同じ出目を書き、**バツ最少で勝ち**です。
america-rules-color =
    { $noun ->
        [state] 出目は**同じ色**の空いた州へ。{ $wild }はどこでもOK。
        [prefecture] 出目は**同じ色**の空いた県へ。{ $wild }はどこでもOK。
        [country] 出目は**同じ色**の空いた国へ。{ $wild }はどこでもOK。
       *[area] 出目は**同じ色**の空いたエリアへ。{ $wild }はどこでもOK。
    }
america-rules-touching =
    { $noun ->
        [state] 隣り合う州の**差は1まで**。
        [prefecture] 隣り合う県の**差は1まで**。
        [country] 隣り合う国の**差は1まで**。
       *[area] 隣り合うエリアの**差は1まで**。
    }
america-rules-touching-linked =
    { $noun ->
        [state] 隣の州や線で結んだ州との**差は1まで**。
        [prefecture] 隣の県や線で結んだ県との**差は1まで**。
        [country] 隣の国や線で結んだ国との**差は1まで**。
       *[area] 隣のエリアや線で結んだエリアとの**差は1まで**。
    }
america-rules-cross =
    { $noun ->
        [state] 書けなければ1つに**バツ**。{ $rounds }ラウンド後、空いた州もバツになります。
        [prefecture] 書けなければ1つに**バツ**。{ $rounds }ラウンド後、空いた県もバツになります。
        [country] 書けなければ1つに**バツ**。{ $rounds }ラウンド後、空いた国もバツになります。
       *[area] 書けなければ1つに**バツ**。{ $rounds }ラウンド後、空いたエリアもバツになります。
    }
america-rules-powers-all = 各3回：**色変え**（どの地域でも）、**ガード**（隣を無視）、**コピー**（2か所に書く）。
america-rules-powers-color-change = **色変え**は3回まで。どの地域にも書けます。
america-rules-credit = 林尚志さんのゲームの非公式版です。
america-rules-alt = 3の隣に4は書けますが、5は書けません。
america-rules-alt-guard = 丸で囲んだガード付きの6なら書けます。

america-lesson-color = 出目は同じ色の州に書きます。この緑の4はどこに書けるでしょう？
america-lesson-color-wrong = ユタはオレンジなので、緑は書けません。
america-lesson-touching = 隣り合う州の差は1までです。緑の6はどこに書けるでしょう？
america-lesson-touching-wrong = カンザスは4の隣なので、小さな数字のとおり3〜5しか書けません。
america-lesson-mistake = わざとミスします。オレンジの1をアリゾナに書き、ニューメキシコに注目！
america-lesson-cross = この緑の1は書けないのでバツ1つです。何も入らない、しま模様の緑の州をあきらめましょう。
america-lesson-cross-wrong = それもOKですが、カンザスにはまだ書けて、ニューメキシコには書けません。
america-lesson-guard = 1ゲームに3回、**ガード**で隣を無視できます。この2に使ってみましょう。
america-lesson-guard-button = { $area }でガード
america-lesson-closing = **色変え**はどの地域にも、**コピー**は2か所に書けます。8ラウンド後、バツと空いた州の合計が最少なら勝ちです。
america-lesson-player = レッスン
