"
I am something that is true of the user's world, under a key: their city, their budget, the name of their dog. Cards read me through AgentKnowledge while they render, so editing me updates them all.

	AgentFact key: #city body: 'Porto'

There is one fact for each key, in any case. I remember where my body came from, and what it was before.
"
Class {
	#name : 'AgentFact',
	#superclass : 'AgentCard',
	#instVars : [
		'key',
		'body',
		'origin',
		'time',
		'earlier',
		'proposal'
	],
	#category : 'Agent-Cards',
	#package : 'Agent-Cards'
}

{ #category : 'instance creation' }
AgentFact class >> key: aKey body: anObject [
	"Answers the fact with this key, which is updated if there is one, and else made and put on the canvas."

	(aKey isString and: [ aKey trimBoth notEmpty ]) ifFalse: [
		self error: 'The key of a fact is a symbol or a string, as in AgentFact key: #city body: ''Porto''' ].
	(AgentKnowledge factAt: aKey ifAbsent: [ nil ]) ifNotNil: [ :fact | ^ fact body: anObject; yourself ].
	(self factAtRequestWithKey: aKey trimBoth) ifNotNil: [ :deleted | ^ deleted summon body: anObject; yourself ].
	^ (self new setKey: aKey trimBoth asSymbol; body: anObject; yourself) summon
]

{ #category : 'instance creation' }
AgentFact class >> body: anObject [
	"A fact without a key."

	^ (self new body: anObject; yourself) summon
]

{ #category : 'private' }
AgentFact class >> privateKey: aSymbol entered: aString [
	"For New Fact. What reads as a number is one, if it still shows as it was typed, unlike 007 or a telephone number."

	| number isNumber |
	number := self numberTyped: aString.
	isNumber := number notNil and: [
		number abs < 1000000000 and: [ number displayString = aString or: [ (NLS value: number printed: number displayString) translated = aString ] ] ].
	^ self new setKey: aSymbol; body: (isNumber ifTrue: [ number ] ifFalse: [ aString ]) origin: 'Entered by you'; yourself
]

{ #category : 'private' }
AgentFact class >> numberTyped: aString [
	"Nil if there is more to the text than a number, such as a unit. A float would drop the last zero of 85.50, so that stays exact."

	| number |
	(aString anySatisfy: [ :each | each isLetter or: [ '()/' includes: each ] ]) ifTrue: [ ^ nil ].
	(aString count: [ :each | each isDigit ]) > 18 ifTrue: [ ^ nil ].
	number := (AgentTypedText numberAndUnitIn: aString) ifNotNil: [ :reading | reading last ifEmpty: [ reading first ] ifNotEmpty: [ nil ] ].
	(number isNil or: [ number isInteger ]) ifTrue: [ ^ number ].
	^ number asFloat printString = number displayString ifTrue: [ number asFloat ] ifFalse: [ number ]
]

{ #category : 'private' }
AgentFact class >> factAtRequestWithKey: aKey [
	"If this runs as part of a request, the fact that had this key when the request began, even if it has been deleted since."

	^ self factsAtRequest detect: [ :each | each key notNil and: [ each key sameAs: aKey ] ] ifNone: [ nil ]
]

{ #category : 'private' }
AgentFact class >> factsAtRequest [

	<primitive: 'view.requestFacts'>
	^ #()
]

{ #category : 'accessing' }
AgentFact >> key [

	^ key
]

{ #category : 'accessing' }
AgentFact >> body [

	^ body
]

{ #category : 'accessing' }
AgentFact >> body: anObject [
	"During a request, a body that the user's own words do not contain replaces no other: it is shown as a proposal."

	self body: anObject origin: 'Set by code'
]

{ #category : 'accessing' }
AgentFact >> origin [
	"Where my body came from, in words."

	^ origin
]

{ #category : 'accessing' }
AgentFact >> earlier [
	"What I said before, newest first, as instances of AgentFactVersion."

	^ earlier ifNil: [ #() ]
]

{ #category : 'accessing' }
AgentFact >> proposal [
	"A body that waits for the user to accept it, or nil."

	^ proposal
]

{ #category : 'accessing' }
AgentFact >> title [

	^ key ifNil: [ 'Fact' ] ifNotNil: [ key asString ]
]

{ #category : 'accessing' }
AgentFact >> describe [

	^ key ifNil: [ self bodyText ] ifNotNil: [ key asString , ': ' , self bodyText ]
]

{ #category : 'editing' }
AgentFact >> edit: aString [
	"Takes what the user typed. A body that was a number, a truth value, a date or a list stays one, if the text allows."

	aString = (body isNumber ifTrue: [ self editedBody translated ] ifFalse: [ self bodyText ]) ifFalse: [ self body: (self bodyFrom: aString trimBoth) origin: 'Entered by you' ]
]

{ #category : 'editing' }
AgentFact >> acceptProposal [

	proposal ifNotNil: [ self body: proposal origin: 'Proposed, and accepted by you' ]
]

{ #category : 'editing' }
AgentFact >> dismissProposal [

	proposal := nil
]

{ #category : 'rendering' }
AgentFact >> renderOn: ui [

	ui editable: self title value: self editedBody onCommit: [ :text | self edit: text ] show: [
		ui row: [
			(self bodyText ifEmpty: [ (ui text: (NLS at: 'Empty')) dim ] ifNotEmpty: [ ui text: (self shown: body) ]) expand.
			origin ifNotNil: [
				((ui expander: (NLS at: 'Origin') with: [ self renderOriginOn: ui ]) icon: 'document-open-recent') labelHidden ] ] ].
	proposal ifNotNil: [ self renderProposalOn: ui ]
]

{ #category : 'private' }
AgentFact >> renderOriginOn: ui [

	ui column: [
		ui text: (self phraseFor: origin).
		ui caption: time asDate ].
	self earlier ifEmpty: [ ^ self ].
	ui separator.
	(ui text: (NLS at: 'Earlier')) bold.
	self earlier do: [ :each |
		ui row: [
			(ui column: [
				ui text: ((self shown: each body) truncateWithElipsisTo: 200).
				ui caption: (self phraseFor: each origin) ]) expand.
			ui caption: each time asDate ] ]
]

{ #category : 'private' }
AgentFact >> setKey: aSymbol [

	(key notNil or: [ (AgentFact factAtRequestWithKey: aSymbol) notNil ]) ifTrue: [ self refuseInRequest ].
	key := aSymbol
]

{ #category : 'private' }
AgentFact >> refuseInRequest [

	self requestText ifNotNil: [
		self error: 'A request changes a fact with AgentFact key:body:, which proposes what the user did not say' ]
]

{ #category : 'private' }
AgentFact >> phraseFor: anOrigin [
	"Origins are saved in English, and translated when they are shown."

	anOrigin isString ifFalse: [ ^ anOrigin ].
	{ NLS at: 'Entered by you'.
	NLS at: 'Set by code'.
	NLS at: 'Set by “%1”'.
	NLS at: 'From another program'.
	NLS at: 'Proposed, and accepted by you'.
	NLS at: 'From “%1”'.
	NLS at: 'From the note “%1”' } do: [ :each | (each matching: anOrigin) ifNotNil: [ :phrase | ^ phrase ] ].
	^ anOrigin
]

{ #category : 'private' }
AgentFact >> bodyText [

	^ self textFor: body
]

{ #category : 'private' }
AgentFact >> textFor: anObject [

	anObject ifNil: [ ^ '' ].
	anObject isDictionary ifTrue: [
		^ ', ' join: (anObject associations collect: [ :each | each key displayString , ': ' , each value displayString ]) ].
	(self isList: anObject) ifTrue: [ ^ ', ' join: (anObject asArray collect: [ :each | each displayString ]) ].
	^ anObject displayString
]

{ #category : 'private' }
AgentFact >> shown: anObject [
	"The same text, with dates, numbers and truth values as the window writes them."

	^ (anObject isCollection and: [ anObject isString not ])
		ifTrue: [ NLS english: (self textFor: anObject) translation: (NLS localTextOfAll: anObject) ]
		ifFalse: [ NLS value: anObject printed: (self textFor: anObject) ]
]

{ #category : 'private' }
AgentFact >> editedBody [
	"The user edits numbers, truth values, dates and times as they are shown, provided that #bodyFrom: reads that back."

	| shown |
	body isNumber ifTrue: [ ^ NLS english: self bodyText translation: (NLS formatNumber: self bodyText grouped: false) ].
	((body isKindOf: Boolean) or: [ (self isMoment: body) or: [ self isListOfDates: body ] ]) ifFalse: [ ^ self bodyText ].
	shown := self shown: body.
	^ (self isBody: (self bodyFrom: shown translated)) ifTrue: [ shown ] ifFalse: [ self bodyText ]
]

{ #category : 'private' }
AgentFact >> isBody: anObject [
	"Whether it is my body, apart from what is not shown, such as a part of a second."

	^ (self isList: body)
		ifTrue: [ anObject = body asArray ]
		ifFalse: [ anObject class == body class and: [ (self shown: anObject) translated = (self shown: body) translated ] ]
]

{ #category : 'private' }
AgentFact >> isMoment: anObject [

	^ self momentClasses includes: anObject class
]

{ #category : 'private' }
AgentFact >> momentClasses [

	^ { Date. Time. DateAndTime. Duration }
]

{ #category : 'private' }
AgentFact >> isListOfDates: anObject [

	^ (self isList: anObject) and: [ anObject notEmpty and: [ anObject allSatisfy: [ :each | each class == Date ] ] ]
]

{ #category : 'private' }
AgentFact >> momentFrom: aString like: aMoment [
	"The text itself if it is no such moment."

	| reader |
	reader := #( #dateIn: #timeIn: #dateAndTimeIn: #durationIn: ) at: (self momentClasses indexOf: aMoment class).
	^ (AgentTypedText perform: reader with: aString) ifNil: [ aString ]
]

{ #category : 'private' }
AgentFact >> dateTextsIn: aString [
	"Commas part the dates, except the one before a year, as in Mar 4, 2027."

	| texts |
	texts := OrderedCollection new.
	(aString substrings: ',') do: [ :part |
		| isYear |
		isYear := texts notEmpty and: [ part trimBoth size = 4 and: [ part trimBoth isAllDigits ] ].
		texts add: (isYear ifTrue: [ texts removeLast , ',' , part ] ifFalse: [ part ]) ].
	^ texts asArray
]

{ #category : 'private' }
AgentFact >> isList: anObject [

	^ anObject isCollection and: [ anObject isString not and: [ anObject isDictionary not ] ]
]

{ #category : 'private' }
AgentFact >> body: anObject origin: aString [
	"Every change of body comes through here. A request cannot say that its own doing was the user's."

	| request |
	request := self requestText.
	(request isNil or: [ body isNil or: [ body = anObject or: [ self words: request contain: anObject ] ] ]) ifFalse: [
		proposal := anObject.
		^ self ].
	proposal := nil.
	(origin notNil and: [ body = anObject and: [ body class == anObject class ] ]) ifTrue: [ ^ self ].
	body ifNotNil: [
		earlier := { AgentFactVersion body: body origin: origin time: time } , (self earlier first: (self earlier size min: 9)) ].
	body := anObject.
	origin := request ifNil: [ aString ] ifNotNil: [
		          request ifEmpty: [ 'From another program' ] ifNotEmpty: [ 'From “' , (request truncateWithElipsisTo: 80) , '”' ] ].
	time := DateAndTime now
]

{ #category : 'private' }
AgentFact >> bodyFrom: aString [

	body isNumber ifTrue: [ ^ (AgentFact numberTyped: aString) ifNil: [ aString ] ].
	(body isKindOf: Boolean) ifTrue: [ ^ (AgentTypedText booleanIn: aString) ifNil: [ aString ] ].
	(self isMoment: body) ifTrue: [ ^ self momentFrom: aString like: body ].
	(self isListOfDates: body) ifTrue: [
		^ (self dateTextsIn: aString) collect: [ :part | self momentFrom: part trimBoth like: body anyOne ] ].
	(self isList: body) ifTrue: [
		^ (aString substrings: ',') asArray collect: [ :part |
			body detect: [ :each | each displayString = part trimBoth ] ifNone: [ part trimBoth ] ] ].
	^ aString
]

{ #category : 'private' }
AgentFact >> requestText [
	"What the user asked for, if this runs as part of a request; empty for another program's model; else nil."

	<primitive: 'view.requestText'>
	^ nil
]

{ #category : 'private' }
AgentFact >> words: aString contain: anObject [

	| wanted |
	((self isList: anObject) and: [ self isList: body ]) ifTrue: [
		^ (anObject includesAll: body) and: [
			anObject allSatisfy: [ :each | (body includes: each) or: [ self words: aString contain: each ] ] ] ].
	wanted := self plainWordsIn: anObject displayString.
	^ wanted notEmpty and: [ ' ' , (self plainWordsIn: aString) , ' ' includesSubstring: ' ' , wanted , ' ' ]
]

{ #category : 'private' }
AgentFact >> plainWordsIn: aString [
	"In lower case, without punctuation, and with 1,500 as 1500."

	^ ' ' join: (((aString asString asLowercase copyWithout: $,) collect: [ :each |
		each isAlphaNumeric ifTrue: [ each ] ifFalse: [ Character space ] ]) substrings)
]

{ #category : 'private' }
AgentFact >> renderProposalOn: ui [

	(ui panel: [
		ui label: (NLS at: 'Proposed') value: (self shown: proposal).
		ui row: [
			ui button: (NLS at: 'Dismiss') do: [ self dismissProposal ].
			(ui button: (NLS at: 'Accept') do: [ self acceptProposal ]) suggested ] ]) color: #accent
]

{ #category : 'reflection' }
AgentFact >> instVarAt: index put: anObject [

	index <= AgentFact instSize ifTrue: [ self refuseInRequest ].
	^ super instVarAt: index put: anObject
]

{ #category : 'copying' }
AgentFact >> postCopy [
	"There is one fact for each key, so the copy of #city is #city2."

	super postCopy.
	key ifNotNil: [ self privateTakeNextKey ]
]

{ #category : 'private' }
AgentFact >> privateFreeKey [
	"Loam sends this before it brings me back from History or the Trash."

	(key notNil and: [ AgentKnowledge includesKey: key ]) ifTrue: [ self privateTakeNextKey ]
]

{ #category : 'private' }
AgentFact >> privateTakeNextKey [

	| number |
	number := 2.
	[ AgentKnowledge includesKey: key , number printString ] whileTrue: [ number := number + 1 ].
	key := (key , number printString) asSymbol
]
