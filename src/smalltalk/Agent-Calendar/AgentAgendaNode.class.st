"
I am a calendar or a timeline of AgentEvents.
	(ui calendar: #week events: events)
		onSelect: [ :eventOrDate | selection := eventOrDate ];
		onMove: [ :event :start :end | event start: start end: end ]
The window is given times by the clock on the wall, so an event keeps its hour when it is moved past a change to summer time.
"
Class {
	#name : 'AgentAgendaNode',
	#superclass : 'AgentViewNode',
	#instVars : [
		'events',
		'shown',
		'place',
		'zone',
		'onSelect',
		'onMove'
	],
	#category : 'Agent-Calendar',
	#package : 'Agent-Calendar'
}

{ #category : 'behaviour' }
AgentAgendaNode >> onSelect: aBlock [
	"The block gets the event that was clicked, or in a calendar the Date. A second argument gets the Time that was clicked in a week, and else nil."

	onSelect := self check: aBlock takes: 2 because: 'onSelect: takes a block such as [ :eventOrDate | selection := eventOrDate ]'
]

{ #category : 'behaviour' }
AgentAgendaNode >> onMove: aBlock [
	"Lets the user drag and stretch events. The block has to store the new start and end, which are of the same classes as the old."

	onMove := self check: aBlock takes: 3 because: 'onMove: takes a block such as [ :event :start :end | event start: start end: end ]'
]

{ #category : 'behaviour' }
AgentAgendaNode >> showing: aDate [
	"Opens a calendar at that day instead of today, and turns there again whenever it changes."

	aDate ifNil: [ ^ self ].
	(aDate respondsTo: #asDate) ifFalse: [ view refuse: aDate because: 'showing: takes a Date' ].
	place follow: (self secondsAt: aDate asDate)
]

{ #category : 'events' }
AgentAgendaNode >> selectEvent: index [

	self run: onSelect withAll: { shown at: index. nil }
]

{ #category : 'events' }
AgentAgendaNode >> selectDayAt: seconds withTime: aBoolean [

	self run: onSelect withAll: { self dateAt: seconds. aBoolean ifTrue: [ Time fromSeconds: seconds \\ 86400 ] }
]

{ #category : 'events' }
AgentAgendaNode >> moveEvent: index to: times [

	| event start end |
	event := shown at: index.
	start := self shift: event start by: times first - (self startOf: event).
	end := self shift: event end by: times second - (self endOf: event).
	(event end < event start or: [ end <= start ]) ifTrue: [ end := self endOf: event from: start lasting: times second - times first ].
	self run: onMove withAll: { event. start. end }
]

{ #category : 'events' }
AgentAgendaNode >> turnTo: seconds span: length [

	place time: seconds span: length
]

{ #category : 'private' }
AgentAgendaNode >> style: aString events: aCollection [

	text := aString.
	zone := DateAndTime localTimeZone.
	place := view memory placeFor: kind ifNew: [ AgentAgendaPlace new ].
	events := aCollection asArray select: [ :each |
		(each isKindOf: AgentEvent) ifFalse: [
			view refuse: each because: 'Events are AgentEvents, as in tasks collect: [ :task | (AgentEvent title: task name start: task start end: task end) object: task ]' ].
		each start notNil ]
]

{ #category : 'private' }
AgentAgendaNode >> plot [
	"Runs when the render is over. The numbers are in the order that loam-agenda.h gives."

	| colors |
	shown := self eventsWithinReach.
	colors := Dictionary new.
	numbers := OrderedCollection new: shown size * 4 + 5.
	numbers addAll: { view bitFrom: onSelect notNil. view bitFrom: onMove notNil. view bitFrom: place time notNil. place time ifNil: [ 0 ]. place span }.
	shown do: [ :each |
		numbers
			add: (self startOf: each);
			add: (self endOf: each);
			add: (each isAllDay ifTrue: [ 1 ] ifFalse: [ 0 ]);
			add: (each color ifNil: [ 0 ] ifNotNil: [ :it | colors at: it ifAbsentPut: [ self numberForColor: it ] ]) ].
	self name: shown formattedBy: [ :each | each title ]
]

{ #category : 'private' }
AgentAgendaNode >> eventsWithinReach [
	"Of a long calendar, the window gets only what one more turn of the page could show."

	| day |
	(kind == #timeline or: [ events size <= 2000 or: [ view memory isHeadless or: [ view memory isSearching ] ] ]) ifTrue: [ ^ events ].
	day := (place time ifNil: [ Date today ] ifNotNil: [ self dateAt: place time ]) julianDayNumber.
	^ events select: [ :each |
		| first |
		first := each start julianDayNumber.
		first < (day + 70) and: [ first > (day - 70) or: [ each end julianDayNumber > (day - 70) ] ] ]
]

{ #category : 'private' }
AgentAgendaNode >> numberForColor: aColor [

	| code |
	code := self encodeColor: aColor.
	^ code isSymbol ifTrue: [ (#(#accent #success #warning #error) indexOf: code) negated ] ifFalse: [ code ]
]

{ #category : 'private' }
AgentAgendaNode >> secondsAt: aMoment [
	"Since 1970, by the user's clock."

	^ aMoment class == Date
		ifTrue: [ aMoment julianDayNumber - 2440588 * 86400 ]
		ifFalse: [ aMoment asUnixTime + (zone offsetAtUnixTime: aMoment asUnixTime) ]
]

{ #category : 'private' }
AgentAgendaNode >> dateAt: seconds [

	^ Date julianDayNumber: seconds // 86400 + 2440588
]

{ #category : 'private' }
AgentAgendaNode >> startOf: anEvent [

	| seconds |
	seconds := self secondsAt: anEvent start.
	^ anEvent isAllDay ifTrue: [ seconds roundDownTo: 86400 ] ifFalse: [ seconds ]
]

{ #category : 'private' }
AgentAgendaNode >> endOf: anEvent [
	"An end before the start is shown at the start, since a record is like that while it is being edited."

	| seconds |
	seconds := (self secondsAt: anEvent end) max: (self secondsAt: anEvent start).
	^ anEvent isAllDay ifTrue: [ seconds // 86400 + 1 * 86400 ] ifFalse: [ seconds ]
]

{ #category : 'private' }
AgentAgendaNode >> shift: aMoment by: seconds [

	seconds = 0 ifTrue: [ ^ aMoment ].
	^ aMoment class == Date
		ifTrue: [ aMoment addDays: seconds // 86400 ]
		ifFalse: [ DateAndTime clockSeconds: (self secondsAt: aMoment) + seconds nanoSeconds: 0 offset: zone ]
]

{ #category : 'private' }
AgentAgendaNode >> endOf: anEvent from: start lasting: seconds [
	"For an end that would not follow its start, as when that falls in the hour that summer time skips."

	| end |
	end := (start asDateAndTime + (anEvent isAllDay ifTrue: [ seconds - 86400 ] ifFalse: [ seconds ]) seconds) asLocal.
	^ anEvent end class == Date ifTrue: [ start asDate addDays: seconds // 86400 - 1 ] ifFalse: [ end ]
]

{ #category : 'private' }
AgentAgendaNode >> check: aBlock takes: count because: aString [

	((aBlock isBlock or: [ aBlock isSymbol ]) and: [ aBlock numArgs <= count ]) ifFalse: [ view refuse: aBlock because: aString ].
	^ aBlock
]

{ #category : 'private' }
AgentAgendaNode >> run: aBlock withAll: arguments [

	aBlock ifNil: [ ^ self ].
	aBlock isSymbol
		ifTrue: [ view card perform: aBlock withArguments: (arguments first: aBlock numArgs) ]
		ifFalse: [ aBlock valueWithArguments: (arguments first: aBlock numArgs) ]
]
