"
A month of a certain year. It prints as March 2026.

	Date today asMonth dates
	(Month year: 2026 month: 3) next
"
Class {
	#name : 'Month',
	#superclass : 'CalendarSpan',
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
Month class >> year: year month: indexOrName [

	^ self startingAt: (DateAndTime year: year month: indexOrName)
]

{ #category : 'instance creation' }
Month class >> month: indexOrName year: year [

	^ self year: year month: indexOrName
]

{ #category : 'instance creation' }
Month class >> month: indexOrName [

	^ self year: Date today year month: indexOrName
]

{ #category : 'instance creation' }
Month class >> readFrom: aStream [

	^ (DateParser on: aStream) nextMonth
]

{ #category : 'inquiries' }
Month class >> names [

	^ #( #January #February #March #April #May #June #July #August #September #October #November #December ) copy
]

{ #category : 'inquiries' }
Month class >> nameOfMonth: index [

	^ self names at: index
]

{ #category : 'inquiries' }
Month class >> indexOfMonth: indexOrName [
	"The start of a name is enough, in any case."

	| index |
	index := (indexOrName isString and: [ indexOrName notEmpty ])
		ifTrue: [ self names findFirst: [ :each | each asLowercase beginsWith: indexOrName asLowercase ] ]
		ifFalse: [ indexOrName ].
	(index isInteger and: [ index between: 1 and: 12 ]) ifFalse: [
		^ DateError signal: 'There is no month ' , indexOrName printString ].
	^ index
]

{ #category : 'inquiries' }
Month class >> daysInMonth: indexOrName forYear: year [

	| index |
	index := self indexOfMonth: indexOrName.
	(index = 2 and: [ Year isLeapYear: year ]) ifTrue: [ ^ 29 ].
	^ #( 31 28 31 30 31 30 31 31 30 31 30 31 ) at: index
]

{ #category : 'private' }
Month class >> daysBefore: aDateAndTime [

	^ aDateAndTime dayOfMonth - 1
]

{ #category : 'private' }
Month class >> daysFrom: aDateAndTime [

	^ aDateAndTime daysInMonth
]

{ #category : 'accessing' }
Month >> index [

	^ self monthIndex
]

{ #category : 'accessing' }
Month >> name [

	^ self monthName
]

{ #category : 'converting' }
Month >> asMonth [

	^ self
]

{ #category : 'printing' }
Month >> printOn: aStream [

	aStream nextPutAll: self monthName; space; print: self year
]
