"
I am a dictionary that hashes and compares its keys with the blocks that it is given.
"
Class {
	#name : 'PluggableDictionary',
	#superclass : 'Dictionary',
	#type : 'pluggableMap',
	#instVars : [
		'hashBlock',
		'equalBlock'
	],
	#category : 'Collections',
	#package : 'Collections'
}

{ #category : 'copying' }
PluggableDictionary >> copyEmpty [

	^ super copyEmpty hashBlock: hashBlock; equalBlock: equalBlock; yourself
]

{ #category : 'accessing' }
PluggableDictionary >> equalBlock [

	^ equalBlock
]

{ #category : 'accessing' }
PluggableDictionary >> equalBlock: aBlock [

	equalBlock := aBlock
]

{ #category : 'accessing' }
PluggableDictionary >> hashBlock [

	^ hashBlock
]

{ #category : 'accessing' }
PluggableDictionary >> hashBlock: aBlock [

	hashBlock := aBlock.
	self rehash
]

{ #category : 'private' }
PluggableDictionary >> tableHashOf: key [

	^ super tableHashOf: (hashBlock ifNil: [ key ] ifNotNil: [ hashBlock value: key ])
]

{ #category : 'private' }
PluggableDictionary >> is: key sameAs: other [

	^ equalBlock ifNil: [ key = other ] ifNotNil: [ equalBlock value: key value: other ]
]
