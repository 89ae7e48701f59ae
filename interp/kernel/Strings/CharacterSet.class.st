"
I am a set of characters, for use as delimiters: 'a b' findTokens: CharacterSet separators.
"
Class {
	#name : 'CharacterSet',
	#superclass : 'Set',
	#category : 'Strings',
	#package : 'Strings'
}

{ #category : 'instance creation' }
CharacterSet class >> crlf [

	^ self withAll: String crlf
]

{ #category : 'instance creation' }
CharacterSet class >> separators [

	^ self withAll: Character separators
]

{ #category : 'converting' }
CharacterSet >> asString [

	^ String withAll: self asArray sort
]
