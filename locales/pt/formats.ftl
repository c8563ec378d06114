### Model-written.

language-name = Português

money-form = { $sign }$ { $amount }
thousands-mark = { "." }
decimal-mark = { "," }
date-form = { $day }/{ $month }/{ $year }

csv-separator = { ";" }

due-days = segunda terça quarta quinta sexta sábado domingo amanhã

money = { MONEY($amount) }
gain = { GAIN($amount) }
