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

	| text |
	text := anObject displayString.
	^ self class
		english: (english copyReplaceAll: mark with: text)
		translation: (self translated copyReplaceAll: mark with: (anObject class == NLS ifTrue: [ anObject translated ] ifFalse: [ text ]))
]
