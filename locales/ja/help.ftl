help-intro = ひとりでも友だちとでも。始めたら、あとはボタンだけです。
help-game = **{ $game }**：{ $commands }
help-learn = 初めてなら { $command } で。2分で覚えられます。
help-privacy-policy = プライバシーポリシー
help-how-to-play = { $game }の遊び方
help-more = ほかのコマンド
help-table-commands = `table` でゲームを一番下に再表示。途中の `end` と `kick` は多数決です。
help-standings = 成績は { $leaderboard } と { $stats } で。
help-me = { $command } で画像や通知をオフに。
help-settings = { $command } で1手1日にもできます。
help-data = { $myData } でデータを取得、{ $forgetMe } で消去。

lesson-which-game = どちらにしますか？自分だけの画面で数手遊びます。成績には入りません。
lesson-progress = { $step }/{ $steps }
lesson-done = 以上です！ゲームに戻るか、`/{ $kind } start` で始めましょう。
