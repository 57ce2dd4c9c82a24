stats-description = このサーバーでの自分やほかの人の成績カード
stats-option-player = 誰のカードか（あなたとの対戦成績つき）
stats-option-map = グラフにするマップ
stats-needs-server = ほかの人の成績は、サーバー内で確認してください。

stats-record = { $game }、{ $rival }との対戦：{ $ahead }勝{ $behind }敗{ $level }分。
stats-record-all-maps = { $game }、{ $rival }との対戦（全マップ）：{ $ahead }勝{ $behind }敗{ $level }分。
stats-no-record = { $rival }とはまだ対戦していません。

stats-new = はじめまして
stats-games-in-all = 通算{ $count }戦

stats-games = プレイ数
stats-wins = 勝利数
stats-rating = レート
stats-provisional = 暫定レート
stats-best = ベストスコア

stats-mean = 平均スコア
stats-streak = デイリー連続日数
stats-longest-streak = 最長連続日数
stats-map-games = { $map }：{ $count }戦

stats-days = { $count }日
stats-map-best = ベスト { $score }

stats-first-game = 最初のゲームを始めよう
stats-none-on-map = このマップは未プレイ
stats-ratings-title = レートの変化
stats-no-ratings =
    友だちと対戦すると
    レートがつきます
stats-no-scores =
    ランキング対象の
    スコアはまだありません
stats-tally-level = { $ahead }勝{ $behind }敗{ $level }分
stats-all-maps = 全マップでの対戦成績

stats-alt = { $name }の成績。
stats-alt-game = { $game }：{ $facts }。
stats-alt-game-map = { $game }（{ $map }）：{ $facts }。
stats-alt-no-games = 未プレイ
stats-alt-fact = { $label } { $value }
stats-alt-fact-none = { $label } なし
stats-alt-ratings = レートは{ $games }戦で{ $first }から{ $last }に
stats-alt-scores = スコア分布は{ $bars }
stats-alt-bar = { $score }からの区間が{ $games }戦
