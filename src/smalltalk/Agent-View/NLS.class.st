"
I am a phrase of Loam's own on a card. I stand for my English text, and the window shows my translation in its place. My name and my two constructors are the ones that xgettext looks for in Smalltalk.

	ui button: (NLS at: 'Copy') do: [ self copyText ].
	ui text: ((NLS at: 'Waiting for you to allow %1') with: host)

Keep only my #asString in a card's slots, so that a world does not depend on the locale.
"
Class {
	#name : 'NLS',
	#superclass : 'Object',
	#instVars : [
		'english',
		'translation'
	],
	#category : 'Agent-View',
	#package : 'Agent-View'
}

{ #category : 'instance creation' }
NLS class >> at: aString [

	^ self new setEnglish: aString translation: (self translate: aString plural: nil count: nil)
]

{ #category : 'instance creation' }
NLS class >> at: singular plural: plural with: count [
	"The form that suits the count, which takes the place of %1."

	^ (self new
		setEnglish: (count = 1 ifTrue: [ singular ] ifFalse: [ plural ])
		translation: (self translate: singular plural: plural count: count)) with: count
]

{ #category : 'private' }
NLS class >> translate: singular plural: plural count: count [
	"Nil if the catalogue has no translation."

	<primitive: 'view.translate'>
	^ nil
]

{ #category : 'converting' }
NLS >> with: anObject [
	"Me, with the object in place of %1."

	^ self replacing: '%1' with: anObject
]

{ #category : 'converting' }
NLS >> matching: aString [
	"The phrase that was saved as this English text, if I am that or #with: can make it; else nil."

	| mark before after |
	mark := english indexOfSubCollection: '%1'.
	mark = 0 ifTrue: [ ^ english = aString ifTrue: [ self ] ].
	before := english first: mark - 1.
	after := english allButFirst: mark + 1.
	^ (aString size >= (english size - 2) and: [ (aString first: before size) = before and: [ (aString last: after size) = after ] ])
		ifTrue: [ self with: (aString copyFrom: mark to: aString size - after size) ]
]

{ #category : 'converting' }
NLS >> asString [

	^ english
]

{ #category : 'accessing' }
NLS >> translated [

	^ translation ifNil: [ english ]
]

{ #category : 'printing' }
NLS >> printOn: aStream [

	aStream nextPutAll: english
]

{ #category : 'private' }
NLS >> setEnglish: aString translation: anotherString [

	english := aString.
	translation := anotherString
]

{ #category : 'private' }
NLS class >> english: aString translation: anotherString [

	^ self new setEnglish: aString translation: anotherString
]

{ #category : 'converting' }
NLS >> with: anObject with: anotherObject [
	"Me, with the objects in place of %1 and %2."

	^ (self with: anObject) replacing: '%2' with: anotherObject
]

{ #category : 'converting' }
NLS >> replacing: mark with: anObject [
	"Me, with the object in place of a mark such as %2. A phrase within a phrase is translated too."

	| text local |
	text := anObject displayString.
	local := self class localTextOf: anObject printed: text.
	^ self class
		english: (english copyReplaceAll: mark with: text)
		translation: ((translation notNil or: [ local notNil ]) ifTrue: [ self translated copyReplaceAll: mark with: (local ifNil: [ text ]) ])
]

{ #category : 'comparing' }
NLS >> = anObject [

	^ anObject class == self class and: [ english = anObject asString ]
]

{ #category : 'comparing' }
NLS >> hash [

	^ english hash
]

{ #category : 'instance creation' }
NLS class >> weekdayOf: aDate [
	"The short name of its day of the week."

	^ self english: (aDate dayOfWeekName first: 3) translation: (self formatDay: aDate second: 0 showing: 1)
]

{ #category : 'private' }
NLS class >> localTextOf: anObject printed: aString [
	"What the window shows for a phrase, number, truth value, date or time; nil if that is as it was printed. The sums are of LoamShown's bits."

	anObject isString ifTrue: [ ^ nil ].
	anObject isNumber ifTrue: [ ^ self formatNumber: aString grouped: true ].
	anObject class == self ifTrue: [ ^ anObject translated = aString ifFalse: [ anObject translated ] ].
	anObject == true ifTrue: [ ^ (NLS at: 'Yes') translated ].
	anObject == false ifTrue: [ ^ (NLS at: 'No') translated ].
	anObject class == Duration ifTrue: [ ^ self localTextOf: anObject privatePhrase printed: aString ].
	anObject class == Date ifTrue: [ ^ self formatDay: anObject second: 0 showing: 2 + 4 ].
	anObject class == Time ifTrue: [ ^ self formatTime: anObject asSeconds showing: (anObject second = 0 ifTrue: [ 8 ] ifFalse: [ 8 + 16 ]) ].
	anObject class == DateAndTime ifFalse: [ ^ nil ].
	^ self formatMoment: anObject inFigures: false
]

{ #category : 'private' }
NLS class >> formatMoment: aDateAndTime inFigures: aBoolean [

	^ self
		formatDay: aDateAndTime
		second: aDateAndTime asTime asSeconds
		showing: 2 + 4 + (aDateAndTime second = 0 ifTrue: [ 8 ] ifFalse: [ 8 + 16 ]) + (aBoolean ifTrue: [ 32 ] ifFalse: [ 0 ])
]

{ #category : 'private' }
NLS class >> formatDay: aDate second: seconds showing: parts [

	^ self formatTime: aDate julianDayNumber - 2440588 * 86400 + seconds showing: parts
]

{ #category : 'private' }
NLS class >> formatTime: seconds showing: parts [
	"The seconds are since 1970, by the clock on the wall."

	<primitive: 'view.formatTime'>
	^ nil
]

{ #category : 'private' }
NLS class >> formatAmount: aString [
	"For what cannot be a year, and so is grouped from four digits on."

	<primitive: 'view.formatAmount'>
	^ nil
]

{ #category : 'private' }
NLS class >> formatNumber: aString grouped: aBoolean [
	"Nil if the locale writes it the same, or it is no plain number."

	<primitive: 'view.formatNumber'>
	^ nil
]

{ #category : 'instance creation' }
NLS class >> value: anObject printed: aString [
	"A number, date or time that the window shows in the locale's way, and everything else as that text."

	^ self english: aString translation: (self localTextOf: anObject printed: aString)
]

{ #category : 'formatting' }
NLS class >> minuteOf: aDateAndTime printed: aString [

	^ self english: aString translation: (self formatDay: aDateAndTime second: aDateAndTime asTime asSeconds showing: 2 + 4 + 8)
]

{ #category : 'formatting' }
NLS class >> localTextOfAll: aCollection [
	"What the window shows for a list, or for a dictionary's entries."

	| local |
	local := [ :each | (self localTextOf: each printed: each displayString) ifNil: [ each displayString ] ].
	^ ', ' join: (aCollection isDictionary
		ifTrue: [ aCollection associations collect: [ :each | (local value: each key) , ': ' , (local value: each value) ] ]
		ifFalse: [ aCollection asArray collect: local ])
]

{ #category : 'converting' }
NLS >> truncateWithElipsisTo: size [

	^ self class english: (english truncateWithElipsisTo: size) translation: (translation ifNotNil: [ translation truncateWithElipsisTo: size ])
]
