"
How far a place's clocks are from UTC: by the system's zone database, which knows summer time, or by a fixed offset.

	TimeZone local
	TimeZone named: 'Europe/Lisbon'
	DateAndTime now inZone: 'Asia/Tokyo'
"
Class {
	#name : 'TimeZone',
	#superclass : 'Object',
	#instVars : [
		'name',
		'abbreviation',
		'offset'
	],
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
TimeZone class >> local [
	"Wherever the computer is set to be, also after that has changed."

	^ self new
]

{ #category : 'instance creation' }
TimeZone class >> default [

	^ self local
]

{ #category : 'instance creation' }
TimeZone class >> named: aString [

	aString isString ifFalse: [ ^ self new unknownZone: aString ].
	self new offsetIn: aString at: 0.
	^ self new setName: aString copy abbreviation: nil offset: nil
]

{ #category : 'instance creation' }
TimeZone class >> offset: aDuration [

	| text |
	text := 'UTC' , (aDuration asDuration isZero ifTrue: [ '' ] ifFalse: [ (DateAndTime unixEpoch offset: aDuration) offsetString ]).
	^ self offset: aDuration name: text abbreviation: text
]

{ #category : 'instance creation' }
TimeZone class >> offset: aDuration name: aString abbreviation: shortString [

	^ self new setName: aString abbreviation: shortString offset: aDuration asDuration
]

{ #category : 'accessing' }
TimeZone >> name [

	^ name ifNil: [ self systemZoneName ]
]

{ #category : 'accessing' }
TimeZone >> abbreviation [

	^ self abbreviationAt: DateAndTime now
]

{ #category : 'accessing' }
TimeZone >> abbreviationAt: aDateAndTime [

	^ abbreviation ifNil: [ self abbreviationIn: name at: aDateAndTime asUnixTime ]
]

{ #category : 'accessing' }
TimeZone >> offset [
	"As it is now."

	^ offset ifNil: [ self offsetAt: DateAndTime now ]
]

{ #category : 'accessing' }
TimeZone >> offsetAt: aDateAndTime [

	^ Duration seconds: (self offsetAtUnixTime: aDateAndTime asUnixTime)
]

{ #category : 'comparing' }
TimeZone >> = anObject [

	^ self class == anObject class and: [ self name = anObject name and: [ self offset = anObject offset ] ]
]

{ #category : 'comparing' }
TimeZone >> hash [

	^ self name hash
]

{ #category : 'converting' }
TimeZone >> asTimeZone [

	^ self
]

{ #category : 'converting' }
TimeZone >> asDuration [

	^ self offset
]

{ #category : 'printing' }
TimeZone >> printOn: aStream [

	super printOn: aStream.
	aStream nextPut: $(; nextPutAll: self name; nextPut: $)
]

{ #category : 'private' }
TimeZone >> setName: aString abbreviation: shortString offset: aDuration [

	name := aString.
	abbreviation := shortString.
	offset := aDuration
]

{ #category : 'private' }
TimeZone >> offsetAtUnixTime: seconds [

	offset ifNotNil: [ ^ offset asSeconds ].
	^ self offsetIn: name at: (seconds clampBetween: SmallInteger minVal and: SmallInteger maxVal)
]

{ #category : 'private' }
TimeZone >> unixTimeWhenClocksShow: seconds [
	"A time that comes twice means the first. One that is skipped moves on by the length of the gap."

	| before after |
	before := self offsetAtUnixTime: seconds - 86400.
	(self offsetAtUnixTime: seconds - before) = before ifTrue: [ ^ seconds - before ].
	after := self offsetAtUnixTime: seconds + 86400.
	^ seconds - ((self offsetAtUnixTime: seconds - after) = after ifTrue: [ after ] ifFalse: [ before ])
]

{ #category : 'private' }
TimeZone >> offsetIn: zoneName at: unixTime [

	<primitive: 'zone.offset'>
	^ self unknownZone: zoneName
]

{ #category : 'private' }
TimeZone >> abbreviationIn: zoneName at: unixTime [

	<primitive: 'zone.abbreviation'>
	^ self unknownZone: zoneName
]

{ #category : 'private' }
TimeZone >> systemZoneName [

	<primitive: 'zone.localName'>
	^ self primitiveFailed
]

{ #category : 'private' }
TimeZone >> unknownZone: anObject [

	^ DateError signal: 'There is no time zone named ' , anObject printString , '. A name looks like ''Europe/Lisbon'', ''America/New_York'' or ''UTC'''
]
