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
