"
I am a dictionary that prints in the order its keys were added. I am here for code that names me: any dictionary is small while it holds little.
"
Class {
	#name : 'SmallDictionary',
	#superclass : 'Dictionary',
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'printing' }
SmallDictionary >> printElementsOn: aStream [

	self associations printElementsOn: aStream
]
