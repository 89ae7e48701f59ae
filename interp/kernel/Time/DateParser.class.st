"
Reads dates, times and durations from text. It is usually reached through asDate, asTime, asDateAndTime, asDuration and Date class>>readFrom:pattern:.

In a pattern, d, m and y stand for any number of digits, and dd, mm, yy and yyyy for so many. Any other character, or one after a backslash, stands for itself.
"
Class {
	#name : 'DateParser',
	#superclass : 'Object',
	#instVars : [
		'stream',
		'pattern'
	],
	#category : 'Time',
	#package : 'Time'
}

{ #category : 'instance creation' }
DateParser class >> on: aStringOrStream [

	^ self readingFrom: aStringOrStream pattern: nil
]

{ #category : 'instance creation' }
DateParser class >> readingFrom: aStringOrStream pattern: aString [

	^ self new
		setStream: (aStringOrStream isString ifTrue: [ aStringOrStream readStream ] ifFalse: [ aStringOrStream ])
		pattern: aString
]

{ #category : 'parsing' }
DateParser >> parse [
	"All the text must match the pattern."

	| fields letters year |
	fields := Dictionary new.
	letters := pattern readStream.
	[ letters atEnd ] whileFalse: [
		| letter |
		letter := letters next.
		('dmy' includes: letter)
			ifTrue: [ fields at: letter put: (self nextField: letter in: letters) ]
			ifFalse: [
				letter = $\ ifTrue: [ letter := letters next ].
				stream next = letter ifFalse: [ ^ self mismatch ] ] ].
	(stream atEnd and: [ fields size = 3 ]) ifFalse: [ ^ self mismatch ].
	year := fields at: $y.
	^ Date year: (year < 100 ifTrue: [ year + 2000 ] ifFalse: [ year ]) month: (fields at: $m) day: (fields at: $d)
]

{ #category : 'parsing' }
DateParser >> parseIfError: aBlock [

	^ [ self parse ] on: DateError do: [ aBlock value ]
]

{ #category : 'parsing' }
DateParser >> nextDate [

	| negative first second third |
	stream skipSeparators.
	negative := stream peekFor: $-.
	first := self nextDatePart.
	(self isDayName: first) ifTrue: [ first := self nextDatePart ].
	(first size = 8 and: [ first isAllDigits ]) ifTrue: [
		^ self dateFromYear: (first first: 4) month: (first copyFrom: 5 to: 6) day: (first last: 2) ].
	second := self nextDatePart.
	third := self nextDatePart.
	first isAllDigits ifFalse: [ ^ self dateFromYear: third month: first day: second ].
	negative ifTrue: [ ^ self dateFromYear: '-' , first month: second day: third ].
	(first size > 2 or: [ first asNumber > 31 ]) ifTrue: [ ^ self dateFromYear: first month: second day: third ].
	^ (second isAllDigits and: [ first asNumber <= 12 ])
		ifTrue: [ self dateFromYear: third month: first day: second ]
		ifFalse: [ self dateFromYear: third month: second day: first ]
]

{ #category : 'parsing' }
DateParser >> nextMonth [

	| first second |
	first := self nextDatePart.
	second := self nextDatePart.
	^ ((first isAllDigits and: [ first size > 2 ])
		ifTrue: [ self dateFromYear: first month: second day: '1' ]
		ifFalse: [ self dateFromYear: second month: first day: '1' ]) asMonth
]

{ #category : 'parsing' }
DateParser >> nextDateAndTimeDefaultOffset: defaultOffset [

	| date time |
	date := self nextDate.
	self nextWhile: [ :each | each isSeparator or: [ each = $T or: [ each = $, ] ] ].
	time := self atDigit ifTrue: [ self nextTime ] ifFalse: [ Time midnight ].
	^ DateAndTime
		year: date year
		month: date monthIndex
		day: date dayOfMonth
		hour: time hour
		minute: time minute
		second: time second
		nanoSecond: time nanoSecond
		offset: (self nextOffset ifNil: [ defaultOffset ])
]

{ #category : 'parsing' }
DateParser >> nextWholeTime [
	"Nothing but an offset may follow."

	| time |
	time := self nextTime.
	stream skipSeparators.
	(stream atEnd or: [ 'Z+-' includes: stream peek ]) ifFalse: [ ^ self notATime ].
	^ time
]

{ #category : 'parsing' }
DateParser >> nextDuration [

	| negative parts duration |
	negative := stream peekFor: $-.
	parts := self nextClockParts.
	parts size = 4 ifFalse: [
		^ TimeError signal: 'Cannot read a duration from ' , self text , '. Write it as D:HH:MM:SS, such as 0:01:30:00' ].
	duration := Duration days: parts first hours: parts second minutes: parts third seconds: parts fourth nanoSeconds: self nextNanoSeconds.
	^ negative ifTrue: [ duration negated ] ifFalse: [ duration ]
]

{ #category : 'private' }
DateParser >> setStream: aStream pattern: aString [

	stream := aStream.
	pattern := aString
]

{ #category : 'private' }
DateParser >> text [

	^ (stream contents contractTo: 60) printString
]

{ #category : 'private' }
DateParser >> atDigit [

	^ stream atEnd not and: [ stream peek between: $0 and: $9 ]
]

{ #category : 'private' }
DateParser >> nextWhile: aBlock [

	^ String streamContents: [ :out |
		[ stream atEnd not and: [ aBlock value: stream peek ] ] whileTrue: [ out nextPut: stream next ] ]
]

{ #category : 'private' }
DateParser >> nextDigits [

	^ self nextWhile: [ :each | each between: $0 and: $9 ]
]

{ #category : 'private' }
DateParser >> nextLetters [

	^ self nextWhile: [ :each | each isLetter ]
]

{ #category : 'private' }
DateParser >> nextField: letter in: letters [

	| width digits |
	width := 1.
	[ letters peekFor: letter ] whileTrue: [ width := width + 1 ].
	digits := width = 1 ifTrue: [ self nextDigits ] ifFalse: [ stream next: width ].
	(digits size >= width and: [ digits isAllDigits ]) ifFalse: [ ^ self mismatch ].
	^ digits asNumber
]

{ #category : 'private' }
DateParser >> nextDatePart [
	"Digits or letters. The st of 1st and its kin are skipped."

	| digits position |
	self nextWhile: [ :each | each isAlphaNumeric not ].
	stream atEnd ifTrue: [ ^ self notADate ].
	self atDigit ifFalse: [ ^ self nextLetters ifEmpty: [ self notADate ] ].
	digits := self nextDigits.
	position := stream position.
	(#( 'st' 'nd' 'rd' 'th' ) includes: self nextLetters) ifFalse: [ stream position: position ].
	^ digits
]

{ #category : 'private' }
DateParser >> isDayName: aString [

	^ aString size >= 3 and: [ Week dayNames anySatisfy: [ :each | each asLowercase beginsWith: aString asLowercase ] ]
]

{ #category : 'private' }
DateParser >> dateFromYear: yearText month: monthText day: dayText [

	| year |
	year := Integer readFrom: yearText ifFail: [ ^ self notADate ].
	yearText size <= 2 ifTrue: [ year := year + (year < 69 ifTrue: [ 2000 ] ifFalse: [ 1900 ]) ].
	^ Date
		year: year
		month: (Integer readFrom: monthText ifFail: [ monthText ])
		day: (Integer readFrom: dayText ifFail: [ ^ self notADate ])
]

{ #category : 'private' }
DateParser >> nextClockParts [
	"Numbers with colons between them, or pairs of digits as in 143000."

	| parts digits |
	parts := OrderedCollection new.
	[ (digits := self nextDigits) isEmpty ifTrue: [ ^ #(  ) ].
	parts add: digits asNumber.
	stream peekFor: $: ] whileTrue.
	(parts size = 1 and: [ digits size = 4 or: [ digits size = 6 ] ]) ifFalse: [ ^ parts ].
	^ (1 to: digits size by: 2) collect: [ :index | (digits copyFrom: index to: index + 1) asNumber ]
]

{ #category : 'private' }
DateParser >> nextNanoSeconds [

	(stream peekFor: $.) ifFalse: [ ^ 0 ].
	^ ((self nextDigits padRightTo: 9 with: $0) first: 9) asNumber
]

{ #category : 'private' }
DateParser >> nextTime [

	| parts hour nanoSeconds position half |
	stream skipSeparators.
	parts := self nextClockParts.
	(parts size between: 1 and: 3) ifFalse: [ ^ self notATime ].
	hour := parts first.
	nanoSeconds := self nextNanoSeconds.
	position := stream position.
	stream skipSeparators.
	half := #( 'a' 'am' 'p' 'pm' ) indexOf: self nextLetters asLowercase.
	half = 0 ifTrue: [ stream position: position ].
	(half > 0 and: [ hour <= 12 ]) ifTrue: [ hour := hour \\ 12 + (half > 2 ifTrue: [ 12 ] ifFalse: [ 0 ]) ].
	^ Time hour: hour minute: (parts at: 2 ifAbsent: [ 0 ]) second: (parts at: 3 ifAbsent: [ 0 ]) nanoSecond: nanoSeconds
]

{ #category : 'private' }
DateParser >> nextOffset [
	"Z, +01:00, -0500, GMT+2 or a name that mail knows; nil if none follows."

	| name named sign parts |
	stream skipSeparators.
	name := self nextLetters.
	named := name ifEmpty: [ nil ] ifNotEmpty: [ self offsetNamed: name ].
	(stream atEnd not and: [ '+-' includes: stream peek ]) ifFalse: [ ^ named ].
	sign := stream next = $- ifTrue: [ -1 ] ifFalse: [ 1 ].
	parts := self nextClockParts.
	((parts size between: 1 and: 3) and: [ parts first < 24 ]) ifFalse: [ ^ self notADate ].
	^ (Duration days: 0 hours: parts first minutes: (parts at: 2 ifAbsent: [ 0 ]) seconds: (parts at: 3 ifAbsent: [ 0 ])) * sign
]

{ #category : 'private' }
DateParser >> offsetNamed: aString [

	| index |
	index := #( 'Z' 'UT' 'UTC' 'GMT' 'EDT' 'EST' 'CDT' 'CST' 'MDT' 'MST' 'PDT' 'PST' ) indexOf: aString asUppercase.
	index = 0 ifTrue: [
		^ DateError signal: 'Cannot tell the offset of ' , aString , ' in ' , self text , '. Write it as +01:00 or Z' ].
	^ (#( 0 0 0 0 -4 -5 -5 -6 -6 -7 -7 -8 ) at: index) hours
]

{ #category : 'private' }
DateParser >> mismatch [

	^ DateError signal: self text , ' does not match the pattern ' , pattern printString
]

{ #category : 'private' }
DateParser >> notADate [

	^ DateError signal: 'Cannot read a date from ' , self text , '. Write it as 2026-03-29 or 29 March 2026'
]

{ #category : 'private' }
DateParser >> notATime [

	^ TimeError signal: 'Cannot read a time from ' , self text , '. Write it as 14:30 or 2:30:15 pm'
]
