thread-not-here = ここではスレッドを作れません。Botを追加したサーバーの、通常のテキストチャンネルでどうぞ。
thread-needs-bot-user = このサーバーにはコマンドだけが追加されているため、スレッドを作れません。管理者が招待リンクからBotを追加すると直ります。
thread-needs-permissions =
    { $count ->
       *[other] ここでスレッドを作るには、Botに{ $permissions }の権限が必要です。
    }
thread-opened-in = ゲーム専用のスレッドを作りました。案内は { $channel } にあります。

card-lobby = 参加者募集中
card-under-way = プレイ中
card-own-pace = マイペース · { $done }人完了 · { $when }に締め切り
card-begin-there = ホストが { $channel } で**{ lobby-begin }**をタップすると始まります。
card-ended = **{ $title }**は結果なしで終了しました。
card-no-thread = Discordでスレッドを作れなかったため、**{ $title }**は終了しました。
card-watch = 観戦
card-go = テーブルへ
card-see-result = 結果を見る
lobby-unseen = これはあなたにだけ表示されています。そのチャンネルの友だちは `/{ $kind } join` で参加できます。

offer-start = ゲームを開く
offer-thread = スレッドで開く
offer-second-table = 2卓目を開く
offer-join = このゲームに参加
offer-rematch = 再戦を予約
offer-rematch-taken = 再戦の席を取りました。このゲームが終わったら通知します。

late-offer = ゲームは進行中ですが、途中参加して、同じダイスで非公開のまま追いかけられます。追いつくまで、ほかの人は待たずに進みます。あなたはレート対象外です。
late-join = 途中参加
late-catching-up =
    { $count ->
       *[other] { $names }が追いかけています。
    }
late-own-catching-up = 追いかけ中なので、ほかの人は待たずに進みます。あなたはレート対象外です。
late-left-behind = 追いつく前にほかの人が終わりました。記録には残りませんが、続きは遊べます。
late-finish = 続きを遊ぶ
late-note = 途中参加、レート対象外

own-pace-invite = 全員が同じダイスで、好きなときに遊びます。**{ own-pace-play }**をタップして参加しましょう。スコアは{ $when }の締め切りまで秘密です。
own-pace-play = プレイ
own-pace-close = 締め切って結果発表
own-pace-close-alone = まだほかに参加者がいません。締め切ると、もう誰も参加できなくなります。
own-pace-finished = おつかれさまでした。スコアは**{ $score }**です。
own-pace-result-comes = 結果発表は{ $when }です。ホストが締め切れば早まります。
own-pace-walkover = ほかに4分の1以上プレイした人がいないため、スコアは記録されますが、勝利やレートはつきません。
own-pace-hours-only = `hours` は `pace:own` 専用のため、ゲームは開いていません。

reminder-own-pace =
    { $count ->
       *[other] { $names } まだプレイが終わっていません。{ $when }に締め切りです。
    }
reminder-result = { $names } 結果が出ました。
reminder-rematch =
    { $count ->
       *[other] { $names } ゲームが終わりました。再戦の席を取ってあります。
    }

challenge-call = { $rival } **{ $name }**から**{ $game }**の挑戦状が届きました。
challenge-lapses = 挑戦状は{ $when }に期限切れになります。
challenge-lapsed = 挑戦状の期限が切れました。
challenge-declined = { $name }が挑戦を断りました。
challenge-withdrawn = { $name }が挑戦状を取り下げました。
challenge-gone = その挑戦状はもう無効です。
challenge-not-yours = その挑戦状はほかの人宛てです。
challenge-needs-person = ほかの人を選んでください。CPUと遊ぶには、ゲームを開いて追加します。
challenge-needs-company = このチャットはほかの人には見えません。サーバーか、相手のいるチャットで申し込んでください。
challenge-already-open = { $name }にはもう挑戦状を送っています。
challenge-too-many = 返事待ちの挑戦状が上限の{ $limit }件に達しました。返事を待つか、**{ challenge-decline }**で1件取り下げてください。
challenge-accept = 受けて立つ
challenge-decline = やめておく
challenge-other-game = 別のゲームにする

games-own = 参加中のゲーム
games-none = 参加中のゲームはありません。
games-lobbies = 参加者募集中
games-daily = { $title }（デイリーチャレンジ）
games-your-move = あなたの番
games-your-move-until = あなたの番（{ $when }に時間切れ）
games-play = { $number }. プレイ
games-go = { $number }. 移動
games-start = { $game }を開く
