### Model-written.

language-name = Deutsch

money-form = { $sign }{ $amount } $
thousands-mark = { "." }
decimal-mark = { "," }
date-form = { $day }.{ $month }.{ $year }

csv-separator = { ";" }

due-days = montag dienstag mittwoch donnerstag freitag samstag sonntag morgen

money = { MONEY($amount) }
gain = { GAIN($amount) }
