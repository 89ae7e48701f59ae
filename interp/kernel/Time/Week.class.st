"
Seven days from a Sunday, or from the day that startDay: chose. year:week: counts as ISO 8601 does, and its weeks start on Monday.
"
Class {
	#name : 'Week',
	#superclass : 'CalendarSpan',
	#classVars : [
		'StartDay'
	],
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
Week class >> week: number [

	^ self year: Year current week: number
]

{ #category : 'instance creation' }
Week class >> year: aYear week: number [

	^ self startingAt: (aYear asYear firstThursday afterDays: number * 7 - 10 atSecond: 0)
]

{ #category : 'inquiries' }
Week class >> dayNames [

	^ #( #Sunday #Monday #Tuesday #Wednesday #Thursday #Friday #Saturday ) copy
]

{ #category : 'inquiries' }
Week class >> nameOfDay: index [

	^ self dayNames at: index
]

{ #category : 'inquiries' }
Week class >> indexOfDay: dayName [
	"Sunday is 1. Zero for anything that is no day's name."

	^ self dayNames findFirst: [ :each | dayName isString and: [ each sameAs: dayName ] ]
]

{ #category : 'inquiries' }
Week class >> startDay [

	^ StartDay ifNil: [ #Sunday ]
]

{ #category : 'inquiries' }
Week class >> startDay: dayName [
	"Until Loam is closed."

	StartDay := self nameOfDay: (self checkedIndexOfDay: dayName)
]

{ #category : 'private' }
Week class >> checkedIndexOfDay: dayName [

	| index |
	index := self indexOfDay: dayName.
	index = 0 ifTrue: [ ^ DateError signal: dayName printString , ' is not the name of a day, such as #Monday' ].
	^ index
]

{ #category : 'private' }
Week class >> daysBefore: aDateAndTime [

	^ aDateAndTime dayOfWeek - (self indexOfDay: self startDay) \\ 7
]

{ #category : 'private' }
Week class >> daysFrom: aDateAndTime [

	^ 7
]

{ #category : 'accessing' }
Week >> index [
	"My row in a calendar of the month in which I start."

	^ (self asMonth dayOfWeek + self dayOfMonth - 2) // 7 + 1
]

{ #category : 'accessing' }
Week >> previous [

	^ self class startingAt: (start afterDays: -7 atSecond: 0)
]

{ #category : 'converting' }
Week >> asWeek [

	^ self
]

{ #category : 'printing' }
Week >> printOn: aStream [

	aStream nextPutAll: 'a Week starting: '; print: start
]
