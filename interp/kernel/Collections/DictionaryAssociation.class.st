"
I am what associationAt: answers. A dictionary holds no associations, so I read and write my value in it, for as long as it has my key.
"
Class {
	#name : 'DictionaryAssociation',
	#superclass : 'Association',
	#instVars : [
		'dictionary'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'instance creation' }
DictionaryAssociation class >> key: aKey in: aDictionary [

	^ (self key: aKey value: (aDictionary at: aKey)) setDictionary: aDictionary
]

{ #category : 'copying' }
DictionaryAssociation >> copy [

	^ key -> self value
]

{ #category : 'private' }
DictionaryAssociation >> setDictionary: aDictionary [

	dictionary := aDictionary
]

{ #category : 'accessing' }
DictionaryAssociation >> species [

	^ Association
]

{ #category : 'accessing' }
DictionaryAssociation >> value [

	^ dictionary at: key ifAbsent: [ value ]
]

{ #category : 'accessing' }
DictionaryAssociation >> value: anObject [

	value := anObject.
	(dictionary includesKey: key) ifTrue: [ dictionary at: key put: anObject ]
]
