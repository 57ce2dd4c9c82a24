lobby-host = { $name }（ホスト）
lobby-players = **プレイヤー（{ $count }人）：** { $names }
lobby-house-rule = ハウスルールのゲームはランキングの対象外です。
lobby-invite = **{ lobby-join }**をタップして席につきましょう。そろったらホストが**{ lobby-begin }**をタップします。
lobby-invite-or-alone = **{ lobby-join }**をタップして席につきましょう。そろったらホストが**{ lobby-begin }**をタップします。ひとりでも遊べます。
lobby-invite-or-computers = **{ lobby-join }**をタップして席につきましょう。そろったらホストが**{ lobby-begin }**をタップします。ひとりでも、CPUを入れても遊べます。
lobby-private = **{ lobby-begin }**をタップしてください。
lobby-private-computers = お好みでCPUを追加して、**{ lobby-begin }**をタップしてください。
lobby-joined = 参加しました。ホストの開始を待ちましょう。
lobby-joined-rematch = 再戦に参加しました。
lobby-left = ロビーから退出しました。
lobby-closed = **{ $title }**のロビーは閉じました。`/{ $kind } start` でまた開けます。
lobby-other = ここでは別のロビーが開いています：**{ $title }**（ホストは{ $name }）。
lobby-other-seated = あなたも参加しています。
lobby-other-offer = そちらに参加しますか？再戦はあとにするか、スレッドで始めることもできます。

lobby-join = 参加
lobby-begin = 開始
lobby-leave = 退出
lobby-join-other = そちらに参加
lobby-add-easy = ＋初級
lobby-add-normal = ＋中級
lobby-add-expert = ＋達人
lobby-remove-computer = CPUを外す

pace-live = ライブ：1手2分
pace-slow = のんびり：1手1日
pace-untimed = 時間無制限
pace-own = マイペース：同じダイスで、好きな時間に

clock-paused = 全員が離席中のため**一時停止**しています。参加者なら誰でも再開できます。
clock-resume = 再開
clock-runs-out = { $when }に時間切れです。
clock-misses = { $name }（{ $misses }/{ $allowed }回）
clock-missed = 時間切れで自動プレイ：{ $names }。
clock-own-missed = 前の手は時間切れのため、自動でプレイしました。

reminder-your-move =
    { $count ->
       *[other] { $names } あなたの番です。{ $when }に時間切れになります。
    }
reminder-warning =
    { $count ->
       *[other] { $names } { $when }に自動でプレイされます。
    }
reminder-last-chance =
    { $count ->
       *[other] { $names } はあと1回の時間切れで退場です。
    }
reminder-play = 今すぐプレイ

table-hints-taken =
    { $count ->
       *[other] { $names }がヒントを見ました。
    }
table-hint-cost = 全員に知らされ、結果は「ヒントあり」になります。

departure-left = 退出
departure-kicked = キック
departure-timed-out = 時間切れ
departure-stopped = ゲームとともに中断

departure-news-left =
    { $count ->
       *[other] { $names }が退出しました。
    }
departure-news-kicked =
    { $count ->
       *[other] { $names }がキックされました。
    }
departure-news-timed-out =
    { $count ->
       *[other] { $names }が時間切れで退場しました。
    }

departure-own-left = このゲームからは退出済みです。
departure-own-kicked = このゲームからキックされました。
departure-own-timed-out = みんなを長く待たせたため、退場になりました。
departure-confirmed = ゲームから退出しました。

cost-house-rule = ハウスルールなので、成績には入りません。
cost-last-place = 最下位扱いになり、レートにも反映されます。
cost-abandoned = リタイア扱いで、勝ちにはなりません。
cost-abandoned-scored = リタイア扱いです。勝ちにはならず、平均スコアには{ $score }として入ります。
cost-nothing = 成績には入りません。
cost-nothing-same-dice = 成績には入りません。次のソロも同じ内容で始まります。

replace-offer = このチャンネルには、{ $when }から止まっているゲームがあります。置き換えられますが、参加者はそのゲームに戻れなくなります。
replace-cost = その場合、{ $names }は途中放棄として記録されます。
replace-button = 終了して新しく始める

vote-proposes-end = { $name }が結果なしでの終了を提案しています（{ $votes }/{ $needed }票）。
vote-proposes-kick = { $name }が{ $target }のキックを提案しています（{ $votes }/{ $needed }票）。
vote-how-to-refuse = 反対なら、そのままプレイを続けてください。
vote-controls-on-panel = 操作はすべて自分のパネルでできます。
vote-settles-end = あなたの票でゲームが終わり、誰の結果も残りません。元には戻せません。
vote-settles-kick = あなたの票で{ $target }がキックされ、最下位になります。元には戻せません。
vote-counted = 投票を受け付けました。

vote-to-end = 終了に賛成
vote-to-kick = { $target }のキックに賛成
vote-confirm-end = ゲームを終了
vote-confirm-kick = キックする

result-solo = { $name }の結果は{ $score }！
result-wins = { $score }で{ $name }の勝ち！
result-share-win = { $score }で{ $names }が同点優勝！
result-last-at-table = 最後まで残ったのは{ $name }です。
result-abandoned = { $name }はリタイアしました。
result-nobody = 最後までプレイした人はいませんでした。
result-more = …ほか{ $count }人
result-provisional = { $games }戦未満のレートは暫定（?）です。
result-assisted =
    { $count ->
       *[other] { $names }はヒントありでした。
    }ヒントを使うと、ランキングでのプラスはなくなります。
result-walkover = ゲームの4分の1が終わる前にほかの人が抜けたため、残っても勝利・レート・スコアはつきません。
result-stalled = ゲームが止まっていたため、待っていた人の順位は残りますが、スコアはつきません。
result-beat-computers = 勝利に数えるのは、人に勝ったときだけです。
result-see-standings = ランキングは `/leaderboard` で見られます。
result-ended-early = **{ $title }**は途中で終了しました。
result-rematch = 再戦

result-own-ended-early = このゲームは途中で終了したため、成績には入りません。
result-own-placed = ゲーム終了。**{ $score }**で**{ $place }**でした。
result-own-solo = ゲーム終了。結果は**{ $score }**でした。
result-own-departed = ゲーム終了。あなたは途中で抜けました。
result-own-rating = レートは{ $rating }になりました（{ $step }）。
result-own-rating-provisional = 暫定レートは{ $rating }になりました（{ $step }）。
