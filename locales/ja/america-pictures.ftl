america-picture-to-come = うち{ $count }個は予定
america-picture-bag = 袋の中
america-picture-round = ラウンド
america-picture-legend = 線でつながれば、となり

america-picture-place = { $place }
america-picture-final = 最終結果
america-picture-abandoned = リタイア
america-picture-unfinished = 未完成
america-picture-departed =
    { $how ->
        [kicked] キック
        [timedOut] 時間切れ
       *[left] 退出
    }
america-picture-ready = 準備OK！

america-picture-round-of = ラウンド { $round }/{ $rounds }
america-picture-tie = 引き分け
america-picture-no-winner = 勝者なし
america-picture-more = ほか{ $count }人

america-picture-fits = 書ける
america-picture-too-far = 差が大きすぎ
america-picture-guarded = ガードならOK

america-chart-title = ロールごとの予想バツ数
america-chart-own = あなたのプレイ
america-chart-luck-alone = 運だけの場合
america-chart-cost = 選択で増えた分
america-chart-first-round = ラウンド1
america-chart-start = 開始時
america-chart-luck = 運
america-chart-choices = 選択
america-chart-expert = 同じ出目の達人
america-picture-played = あなたの手
america-picture-better = おすすめ

america-table-alt = ダイス（{ $dice }）と、上位のシート。
america-table-alt-result = 結果と、上位のシート。
america-table-alt-standings = 上位から：{ $players }。
america-table-alt-player = { $name }（バツ{ $count }個）

america-words-heading = { $name }のシート、バツ{ $count }個。
america-words-heading-to-come = { $name }のシート、バツ{ $count }個（うち{ $toCome }個は今後確実につく分）。
america-words-blank = まだ何も書いていません。
america-words-marks = { $areas }。
america-words-guarded = { $id } { $value } ガード付き
america-words-key = 略号だけの場所は空きで、どの数字も書けます。
america-words-region = { $region }（{ $color }）：{ $areas }。
america-words-narrowed =
    { $takes ->
        [none] { $id }（書けない）
        [single] { $id }（{ $from }のみ）
       *[range] { $id }（{ $from }から{ $to }）
    }
america-words-choice =
    { $takes ->
        [any] { $area }：どの数字も可。隣は{ $areas }。
        [none] { $area }：書ける数字なし。隣は{ $areas }。
        [single] { $area }：{ $from }のみ可。隣は{ $areas }。
       *[range] { $area }：{ $from }から{ $to }まで可。隣は{ $areas }。
    }
america-words-island = { $area }：どの数字も可。隣はなし。
america-words-left = 残り：{ $powers }。
america-words-color-changes = 色変え{ $count }回
america-words-guards = ガード{ $count }回
america-words-dupes = コピー{ $count }回
america-words-bag = 袋の中：{ $colors }。
