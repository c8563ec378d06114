### Model-written.

language-name = Français

money-form = { $sign }{ $amount } $
thousands-mark = { " " }
decimal-mark = { "," }
date-form = { $day }/{ $month }/{ $year }

csv-separator = { ";" }

due-days = lundi mardi mercredi jeudi vendredi samedi dimanche demain

money = { MONEY($amount) }
gain = { GAIN($amount) }
