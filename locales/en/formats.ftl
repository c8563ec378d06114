### How terminals and spreadsheets write this language. A browser knows most of that by itself.

# In this language, for the menu.
language-name = English

# The game's money is the same for all in a room, so it stays $. $sign is -, + or nothing.
money-form = { $sign }${ $amount }
# Between groups of three digits, in an amount of five digits or more.
thousands-mark = { "" }
decimal-mark = { "." }
# The month and the day have two digits.
date-form = { $year }-{ $month }-{ $day }

# What a spreadsheet expects between columns: a semicolon where the decimal mark is a comma.
csv-separator = { "," }

# What /assign takes for a day, in this order and in one word each.
due-days = monday tuesday wednesday thursday friday saturday sunday tomorrow

money = { MONEY($amount) }
gain = { GAIN($amount) }
