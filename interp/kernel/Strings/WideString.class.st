"
I am a string that can hold any Unicode character, at four bytes each. I am equal to a ByteString with the same characters.
"
Class {
	#name : 'WideString',
	#superclass : 'String',
	#category : 'Strings',
	#package : 'Strings'
}

{ #category : 'instance creation' }
WideString class >> from: aString [

	^ self withAll: aString
]

{ #category : 'testing' }
WideString >> isWideString [

	^ true
]
