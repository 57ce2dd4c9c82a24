privacy-nothing-held = Dicebagはあなたのデータを何も保存していません。
privacy-all-held = Dicebagが保存しているあなたの全データです（{ $games }ゲーム分）。`/dicebag forget-me` で消去できます。
privacy-forget-warning = **すべての**サーバーであなたの名前、結果、ランキングを消去し、参加中のゲームからも退出します。ほかの人の結果は残ります。元には戻せません。
privacy-forget-button = データを消去
privacy-forgotten = 消去しました。Dicebagにあなたのデータは残っていません。また遊ぶときは一からのスタートです。
privacy-game-erased = このゲームは終了し、記録は消去されました。
