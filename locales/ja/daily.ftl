daily-opening = **デイリーチャレンジ** 出目は全員同じ、挑戦は1回だけ。{ $when }に終了します。
daily-under-way = **デイリーチャレンジ** { $date }
daily-title = { $date }のデイリーチャレンジ
daily-day-over = その日のチャレンジは終了しました。
daily-timed-out = 途中で日付が変わったため、記録は**{ $score }**です。
daily-finished-next-open = 結果は**{ $score }**でした。次のチャレンジはもう遊べます。
daily-finished-next-opens = 結果は**{ $score }**でした。次のチャレンジは{ $when }に始まります。
daily-see-others = みんなの結果は `/leaderboard game:{ $kind } board:daily` で見られます。
daily-earlier-over = { $date }のチャレンジは終了しました。今日の分をどうぞ。
daily-earlier-scored = { $date }のチャレンジは終了し、記録は**{ $score }**です。今日の分をどうぞ。
daily-needs-no-leaving = このチャンネルにゲームはありません。デイリーチャレンジは退出不要で、いつでも中断して `/{ $kind } daily` で再開できます。{ $when }に終了し、その時点の状態で採点されます。

daily-shared-title = **{ $game }** #{ $number }（{ $date }）
daily-shared-result = **{ $name }**の結果は**{ $score }**でした。

daily-play-todays = 今日の分に挑戦
daily-share = ネタバレなしで共有
daily-play = デイリーに挑戦
