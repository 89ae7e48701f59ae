"
I am something that takes time, for a calendar or a timeline to show. With Dates I take whole days, and my end is the last of them. With DateAndTimes I stop at my end.
	AgentEvent title: 'Holiday' start: Date today end: (Date today addDays: 6)
	(AgentEvent title: 'Dentist' start: DateAndTime now end: DateAndTime now + 1 hour) color: #warning; object: aRecord
A card can keep me, or make me in each render from its own data, which #object then leads back to.
"
Class {
	#name : 'AgentEvent',
	#superclass : 'Object',
	#instVars : [
		'title',
		'start',
		'end',
		'color',
		'object'
	],
	#category : 'Agent-Calendar',
	#package : 'Agent-Calendar'
}

{ #category : 'instance creation' }
AgentEvent class >> title: aString start: aMoment end: anotherMoment [

	^ self new title: aString; start: aMoment end: anotherMoment
]

{ #category : 'instance creation' }
AgentEvent class >> title: aString start: aMoment [
	"For one day, or for a moment."

	^ self title: aString start: aMoment end: nil
]

{ #category : 'instance creation' }
AgentEvent class >> title: aString start: aMoment end: anotherMoment color: aColor [

	^ (self title: aString start: aMoment end: anotherMoment) color: aColor
]

{ #category : 'accessing' }
AgentEvent >> title [

	^ title
]

{ #category : 'accessing' }
AgentEvent >> title: aString [

	title := aString
]

{ #category : 'accessing' }
AgentEvent >> start [

	^ start
]

{ #category : 'accessing' }
AgentEvent >> start: aMoment [
	"A Date or a DateAndTime, or the text of one. While it is nil, I am not shown."

	start := self momentFrom: aMoment
]

{ #category : 'accessing' }
AgentEvent >> end [
	"My start, if I was given no end."

	^ end ifNil: [ start ]
]

{ #category : 'accessing' }
AgentEvent >> end: aMoment [
	"Like the start. It may also be a Duration, or a Time on the day that I start."

	end := (aMoment isKindOf: Duration)
		ifTrue: [ start ifNotNil: [ self endAfter: aMoment ] ]
		ifFalse: [
			(aMoment isKindOf: Time)
				ifTrue: [ start ifNotNil: [ DateAndTime date: start asDate time: aMoment ] ]
				ifFalse: [ self momentFrom: aMoment ] ]
]

{ #category : 'accessing' }
AgentEvent >> start: aMoment end: anotherMoment [

	self start: aMoment; end: anotherMoment
]

{ #category : 'accessing' }
AgentEvent >> color [

	^ color
]

{ #category : 'accessing' }
AgentEvent >> color: aColor [
	"A Color, or one of #accent, #success, #warning and #error."

	color := aColor
]

{ #category : 'accessing' }
AgentEvent >> object [

	^ object
]

{ #category : 'accessing' }
AgentEvent >> object: anObject [
	"Whatever I stand for, such as a record, for a handler to find."

	object := anObject
]

{ #category : 'testing' }
AgentEvent >> isAllDay [

	^ start class == Date or: [ end class == Date ]
]

{ #category : 'printing' }
AgentEvent >> displayString [

	^ title ifNil: [ '' ] ifNotNil: [ title displayString ]
]

{ #category : 'printing' }
AgentEvent >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: self displayString; nextPutAll: ', '; print: start.
	self end = start ifFalse: [ aStream nextPutAll: ' to '; print: end ].
	aStream nextPut: $)
]

{ #category : 'private' }
AgentEvent >> endAfter: aDuration [

	^ start class == Date
		ifTrue: [ start addDays: ((aDuration / 1 day) ceiling - 1 max: 0) ]
		ifFalse: [ start + aDuration ]
]

{ #category : 'private' }
AgentEvent >> momentFrom: anObject [

	(anObject class == Date or: [ anObject class == DateAndTime ]) ifTrue: [ ^ anObject ].
	(anObject isNil or: [ anObject isUnknown or: [ anObject = '' ] ]) ifTrue: [ ^ nil ].
	anObject isString ifTrue: [ ^ (anObject includes: $:) ifTrue: [ anObject asDateAndTime ] ifFalse: [ anObject asDate ] ].
	"That is what a Date plus some hours answers."
	anObject class == Timespan ifTrue: [ ^ anObject start ].
	^ AgentViewError signal: 'An event starts and ends at a Date or a DateAndTime, as in DateAndTime date: Date today time: ''9:30'' asTime; got '
		, (anObject printString truncateWithElipsisTo: 60)
]
