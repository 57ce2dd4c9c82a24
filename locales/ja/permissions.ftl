in-words-barred = ここではファイルを添付できないため、文章でお伝えします。
in-words-undrawn = 画像を作れなかったため、文章でお伝えします。
no-file-barred = ここではファイルを添付できません。ダイレクトメッセージでもう一度お試しください。
no-file-undrawn = 画像を作れませんでした。ダイレクトメッセージでもう一度お試しください。

missing-bot-user = このサーバーにはコマンドだけが追加されています。遊べますが、しばらく操作がないと、このメッセージの更新が遅れることがあります。管理者が招待リンクからBotを追加すると直ります。
missing-thread-member = Botがこのプライベートスレッドに入っていません。遊べますが、しばらく操作がないと、このメッセージの更新が遅れることがあります。ここでBotをメンションするか、**スレッドの管理**権限を付けてください。
missing-permissions =
    { $count ->
       *[other] ここではBotに{ $permissions }の権限がありません。
    }遊べますが、しばらく操作がないと、このメッセージの更新が遅れたり画像が消えたりすることがあります。モデレーターがチャンネルの設定で直せます。

permission-view-channel = チャンネルを見る
permission-connect = 接続
permission-send-messages = メッセージを送信
permission-send-messages-in-threads = スレッドでメッセージを送信
permission-create-public-threads = 公開スレッドの作成
permission-embed-links = 埋め込みリンク
permission-attach-files = ファイルを添付
