"""Cards that are on the canvas before a scenario's first request."""

COUNTER = """
"A number that goes up and down."
Class { #name : 'Counter', #superclass : 'AgentWidget', #instVars : [ 'count' ] }
Counter >> initialize [ super initialize. count := 0 ]
Counter >> count [ ^ count ]
Counter >> count: aNumber [ count := aNumber ]
Counter >> describe [ ^ 'a counter at ' , count printString ]
Counter >> renderOn: ui [
	ui hero: count.
	ui row: [
		ui button: '-' do: [ count := count - 1 ].
		ui button: '+' do: [ count := count + 1 ] ]
]
"""

BOOKS = """
"A book that the user has read."
Class { #name : 'Book', #superclass : 'Object', #instVars : [ 'title', 'pages' ] }
Book >> title [ ^ title ]
Book >> pages [ ^ pages ]
Book >> title: aString pages: aNumber [ title := aString. pages := aNumber ]

"The books that the user has read."
Class { #name : 'Bookshelf', #superclass : 'AgentWidget', #instVars : [ 'books' ] }
Bookshelf >> initialize [ super initialize. books := OrderedCollection new ]
Bookshelf >> books [ ^ books ]
Bookshelf >> add: title pages: pages [ books add: (Book new title: title pages: pages) ]
Bookshelf >> describe [ ^ books size printString , ' books' ]
Bookshelf >> renderOn: ui [
	ui form: 'Add' fields: { 'Title' -> #text. 'Pages' -> #number }
		onSubmit: [ :values | self add: (values at: 'Title') pages: (values at: 'Pages') ].
	ui table: books columns: {
		'Title' -> [ :book | book title ].
		'Pages' -> [ :book | book pages ] }
]
"""
THREE_BOOKS = """
Bookshelf summon add: 'Middlemarch' pages: 880; add: 'Dune' pages: 412; add: 'Emma' pages: 474
"""

GUESTS = """
"Who is coming to the party."
Class { #name : 'GuestList', #superclass : 'AgentWidget', #instVars : [ 'names' ] }
GuestList >> initialize [ super initialize. names := OrderedCollection new ]
GuestList >> add: aName [ names add: aName ]
GuestList >> describe [ ^ names size printString , ' guests' ]
GuestList >> renderOn: ui [
	ui field: 'Name' onSubmit: [ :text | self add: text ].
	ui list: names each: [ :each | ui text: each ]
]
"""
THREE_GUESTS = "GuestList summon add: 'Zoe'; add: 'Ana'; add: 'Miguel'"

# Each month's payee, category and cents. Spending is 1,080.50 in January and grows by 100 a month.
MONTHLY_BOOKINGS = (
    ("Salary", "Income", 240000),
    ("Flat on Mill Street", "Rent", -80000),
    ("Corner café", "Eating out", -1850),
    ("Supermarket", "Groceries", -12000),
    ("Monthly pass", "Transport", -4200),
    ("Market", "Groceries", -10000),
)


def bank_export(months):
    """As a European bank saves it: Windows-1252, title rows, semicolons and decimal commas."""
    lines = ["Current account;0012345", "", "Booked;Payee;Category;Amount"]
    for month in range(1, months + 1):
        for index, (payee, category, cents) in enumerate(MONTHLY_BOOKINGS):
            amount = (cents - (10000 * (month - 1) if payee == "Market" else 0)) / 100
            written = f"{amount:,.2f} €".translate(str.maketrans(",.", ".,"))
            place = f"{payee} no. {month}{index}"
            lines.append(f"{3 + 4 * index:02}.{month:02}.2026;{place};{category};{written}")
    return "\r\n".join([*lines, ""]).encode("cp1252")


BUDGET = """
"What may be spent each month."
Class { #name : 'MonthlyAllowance', #superclass : 'AgentWidget' }
MonthlyAllowance >> title [ ^ 'Household budget' ]
MonthlyAllowance >> renderOn: ui [ ui label: 'Groceries' value: 400. ui label: 'Rent' value: 800 ]
"""
