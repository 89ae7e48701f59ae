"
I say when a routine runs, in local time.

	AgentSchedule dailyAtHour: 7 minute: 0
	AgentSchedule weeklyOn: #(Monday Friday) hour: 18 minute: 30
	AgentSchedule whenChanged: (AgentKnowledge factAt: #city)
"
Class {
	#name : 'AgentSchedule',
	#superclass : 'Object',
	#instVars : [
		'rule',
		'cardId'
	],
	#category : 'Agent-Automation',
	#package : 'Agent-Automation'
}

{ #category : 'instance creation' }
AgentSchedule class >> everyMinutes: aNumber [

	^ self every: aNumber times: 60
]

{ #category : 'instance creation' }
AgentSchedule class >> everyHours: aNumber [

	^ self every: aNumber times: 3600
]

{ #category : 'instance creation' }
AgentSchedule class >> dailyAtHour: hour minute: minute [

	^ self weeklyOn: self dayNames hour: hour minute: minute
]

{ #category : 'instance creation' }
AgentSchedule class >> weeklyOn: dayNames hour: hour minute: minute [

	| days |
	days := (dayNames isString or: [ dayNames isCollection not ]) ifTrue: [ { dayNames } ] ifFalse: [ dayNames ].
	days ifEmpty: [ ^ self error: 'weeklyOn: needs at least one day, as in #(Monday Friday)' ].
	^ self
		rule: 'weekly ' , (days inject: 0 into: [ :bits :each | bits bitOr: (self bitForDay: each) ]) printString
		hour: hour
		minute: minute
]

{ #category : 'instance creation' }
AgentSchedule class >> monthlyOn: day hour: hour minute: minute [
	"In a month that is too short for that day, on its last."

	self check: day named: 'day of the month' from: 1 to: 31.
	^ self rule: 'monthly ' , day printString hour: hour minute: minute
]

{ #category : 'instance creation' }
AgentSchedule class >> onceAt: aDateAndTime [
	"If that has passed, as soon as possible."

	^ self
		checkedRule: 'once ' , aDateAndTime asDateAndTime asUnixTime printString
		otherwise: 'onceAt: takes a time between the years 1970 and 2899'
]

{ #category : 'instance creation' }
AgentSchedule class >> whenChanged: aCard [
	"After each action that writes the card's slots, or a collection in them."

	^ self rule: 'changed' cardId: ((AgentCanvas current idOf: aCard) ifNil: [
		self error: 'whenChanged: takes a card that is on the canvas, such as AgentKnowledge factAt: #city, not ' , aCard printString ])
]

{ #category : 'private' }
AgentSchedule class >> dayNames [

	^ #( 'Monday' 'Tuesday' 'Wednesday' 'Thursday' 'Friday' 'Saturday' 'Sunday' )
]

{ #category : 'private' }
AgentSchedule class >> bitForDay: aName [

	self dayNames withIndexDo: [ :each :index |
		(aName isString and: [ (each sameAs: aName) or: [ (each first: 3) sameAs: aName ] ]) ifTrue: [ ^ 1 << (index - 1) ] ].
	^ self error: aName printString , ' is no day of the week. Name days as in #(Monday Friday)'
]

{ #category : 'private' }
AgentSchedule class >> check: aNumber named: aString from: least to: most [

	(aNumber isInteger and: [ aNumber between: least and: most ]) ifFalse: [
		self error: ('The {1} must be a whole number from {2} to {3}, not {4}' format: { aString. least. most. aNumber printString }) ]
]

{ #category : 'private' }
AgentSchedule class >> every: aNumber times: seconds [

	aNumber isNumber ifFalse: [ ^ self error: 'The time between runs must be a number, not ' , aNumber printString ].
	^ self
		checkedRule: 'every ' , (aNumber * seconds) rounded printString
		otherwise: 'The time between runs must be from one second to ten years'
]

{ #category : 'private' }
AgentSchedule class >> rule: aString hour: hour minute: minute [

	self check: hour named: 'hour' from: 0 to: 23.
	self check: minute named: 'minute' from: 0 to: 59.
	^ self rule: aString , ' ' , (hour * 60 + minute) printString cardId: nil
]

{ #category : 'private' }
AgentSchedule class >> checkedRule: aString otherwise: complaint [

	(self wordsFor: aString) ifNil: [ ^ self error: complaint ].
	^ self rule: aString cardId: nil
]

{ #category : 'private' }
AgentSchedule class >> rule: aString cardId: anId [

	^ self new setRule: aString cardId: anId
]

{ #category : 'private' }
AgentSchedule class >> wordsFor: aRule [

	<primitive: 'schedule.describe'>
	^ nil
]

{ #category : 'accessing' }
AgentSchedule >> card [
	"The card that I watch, or nil if there is none or it has been deleted."

	^ AgentCanvas current cardAt: cardId ifAbsent: [ nil ]
]

{ #category : 'testing' }
AgentSchedule >> hasLostCard [

	^ cardId notNil and: [ self card isNil ]
]

{ #category : 'comparing' }
AgentSchedule >> = other [

	^ self class == other class and: [ rule = other rule and: [ cardId = other cardId ] ]
]

{ #category : 'comparing' }
AgentSchedule >> hash [

	^ rule hash
]

{ #category : 'printing' }
AgentSchedule >> printOn: aStream [

	aStream nextPutAll: self phrase asString
]

{ #category : 'private' }
AgentSchedule >> rule [

	^ rule
]

{ #category : 'private' }
AgentSchedule >> cardId [

	^ cardId
]

{ #category : 'private' }
AgentSchedule >> setRule: aString cardId: anId [

	rule := aString.
	cardId := anId
]

{ #category : 'private' }
AgentSchedule class >> translatedWordsFor: aRule [

	<primitive: 'schedule.describeTranslated'>
	^ nil
]

{ #category : 'private' }
AgentSchedule >> phrase [

	self hasLostCard ifTrue: [ ^ NLS at: 'When a deleted card changes' ].
	self card ifNotNil: [ :card | ^ (NLS at: 'When “%1” changes') with: (AgentCanvas current titleOf: card) ].
	^ (AgentSchedule wordsFor: rule)
		ifNil: [ NLS at: 'Never' ]
		ifNotNil: [ :words | NLS english: words translation: (AgentSchedule translatedWordsFor: rule) ]
]
