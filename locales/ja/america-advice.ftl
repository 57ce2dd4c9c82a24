america-hint-done = ダイスは2つとも使いました。ロールを終えましょう。これはヒントに数えません。
america-hint-move = **{ $move }**
america-hint-then = その次は：{ $move }。
america-hint-expected = 達人の予想では、ここから最終的にバツ{ $crosses }個です。
america-hint-play = この手にする
america-hint-next-best = 次善の手（バツ{ $crosses }個分の差）：{ $moves }。
america-hint-as-good = ほぼ互角の手：{ $moves }。
america-reason-only = このダイスには、ほかの使い方がありません。
america-reason-near-tie = 差はほとんどありません。
america-reason-cross = 何より、バツを1つ防げます。
america-reason-power =
    { $power ->
        [colorChange] 何より、色変えをもっと役立つ場面まで残せます。
        [guard] 何より、ガードをもっと役立つ場面まで残せます。
       *[dupe] 何より、コピーをもっと役立つ場面まで残せます。
    }
america-reason-room = 何より、{ $areas }に書ける有効な数字を多く残せます。
america-reason-fills = 何より、あとでは埋めにくい{ $areas }を埋められます。
america-reason-fills-more = 何より、マップをより多く埋められます（{ $areas }）。
america-reason-whole-sheet = 決め手はひとつに絞れません。
america-review-title = 今回の結果：バツ{ $count }個
america-review-against = { $title }、{ $names }と対戦、{ $when }に終了。
america-review-alone = { $title }、ソロ、{ $when }に終了。
america-review-start = 白紙の時点で、達人の予想はバツ{ $crosses }個です。
america-review-unlucky = 運で{ $luck }個、あなたの選択で{ $choices }個増えました。
america-review-lucky = 運で{ $luck }個減り、あなたの選択で{ $choices }個増えました。
america-review-expert = 同じ出目で、達人の結果は**{ $score }**でした。
america-review-clock = 時間切れの自動プレイが{ $count }回あり、{ $crosses }個増えました。
america-review-stopped = { $count }ロールでやめたため、{ $crosses }個増えました。
america-review-flawless = 目立って損をした手はありません。
america-review-alt = { $count }ロール分の、予想バツ数のグラフ。
america-review-chart = グラフ
america-review-roll-played = **あなたの手：** { $moves }
america-review-roll-better = **おすすめ：** { $moves }
america-review-roll-worth = バツ約{ $crosses }個分の差です。色の濃いところが書いた場所です。
america-review-roll-alt = 左右に並んだ2枚のシート。あなたの手：{ $played }。おすすめ：{ $better }。
america-try-task = もっとよい手を探しましょう。{ $die }はどこに書きますか？
america-choice-cost = 選択で増えたバツ（ゲームごと）
america-replay-roll = **{ $name }**：{ $moves }。
america-replay-nothing = **{ $name }**は、どちらのダイスも書ける場所がありません。
america-replay-round = ラウンド{ $round }
