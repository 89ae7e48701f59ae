"
I answer the JSON messages of Pharo's STON, as STONJSON does. The notation with class names and symbols is not read or written here.
"
Class {
	#name : 'STON',
	#superclass : 'Object',
	#category : 'JSON',
	#package : 'JSON'
}

{ #category : 'reading' }
STON class >> fromString: aString [

	^ STONJSON fromString: aString
]

{ #category : 'writing' }
STON class >> toJsonString: anObject [

	^ STONJSON toString: anObject
]

{ #category : 'writing' }
STON class >> toJsonStringPretty: anObject [

	^ STONJSON toStringPretty: anObject
]
