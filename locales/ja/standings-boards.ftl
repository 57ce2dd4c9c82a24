leaderboard-description = このサーバーのランキング
leaderboard-option-game = ゲーム
leaderboard-option-board = ランキングの種類
leaderboard-option-period = 集計期間
leaderboard-option-map = マップ

leaderboard-board-wins = 勝利数
leaderboard-board-rating = レート
leaderboard-board-best = ベスト
leaderboard-board-mean = 平均
leaderboard-board-daily = デイリー
leaderboard-period-all = 全期間
leaderboard-period-month = 今月
leaderboard-period-week = 今週
leaderboard-period-day = 今日
leaderboard-period-last-month = 先月

leaderboard-previous = 前へ
leaderboard-next = 次へ
leaderboard-another = ほかのゲームやマップ

leaderboard-players = { $count }人
leaderboard-page = { $page }/{ $pages }ページ

leaderboard-games = { $count }戦
leaderboard-wins-in = { $games }戦{ $wins }勝
leaderboard-best = ベスト { $score }
leaderboard-best-in = ベスト { $score }（{ $games }戦）
leaderboard-mean = 平均{ $mean }
leaderboard-mean-in = 平均{ $mean }（{ $games }戦）
leaderboard-rating = レート{ $rating }
leaderboard-unfinished = { $score }（未完走）
leaderboard-days = { $count }日完走

leaderboard-own-rank = { $name }の順位：{ $players }人中{ $rank }位。
leaderboard-unranked = { $name }はまだこのランキングに載っていません。
leaderboard-provisional = { $games }戦未満のレートは暫定で、最後に並びます。

leaderboard-empty-wins =
    { $period ->
        [month] 今月は
        [week] 今週は
       *[all] { "" }
    }まだ、ここで最後まで遊んだゲームがありません。{ $command } で始めましょう。
leaderboard-empty-rating =
    { $period ->
        [month] 今月は
        [week] 今週は
       *[all] { "" }
    }まだ、ここでレートがついた人はいません。2人以上での対戦が必要です。{ $command } で始めましょう。
leaderboard-empty-daily =
    { $period ->
        [month] 今月は
        [week] 今週は
        [day] 今日は
       *[all] { "" }
    }まだ、ここでデイリーチャレンジを完走した人はいません。{ $command } で今日の分に挑戦できます。
leaderboard-empty-scores =
    { $period ->
        [month] 今月は
        [week] 今週は
       *[all] ここには
    }まだスコアがありません。
leaderboard-no-daily = { $game }にデイリーチャレンジはありません。

rating-provisional = { $rating }（暫定）
rating-change = レート{ $rating }（{ $step }）
