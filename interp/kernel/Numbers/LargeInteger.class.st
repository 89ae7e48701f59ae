"
An integer beyond the range of SmallInteger. It cannot be changed.
"
Class {
	#name : 'LargeInteger',
	#superclass : 'Integer',
	#type : 'largeInteger',
	#category : 'Numbers',
	#package : 'Numbers'
}

{ #category : 'testing' }
LargeInteger >> isLarge [

	^ true
]
