### Model-written.

language-name = Español

money-form = { $sign }{ $amount } $
thousands-mark = { " " }
decimal-mark = { "," }
date-form = { $day }/{ $month }/{ $year }

csv-separator = { ";" }

due-days = lunes martes miércoles jueves viernes sábado domingo mañana

money = { MONEY($amount) }
gain = { GAIN($amount) }
