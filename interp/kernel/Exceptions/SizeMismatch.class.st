"
Two collections that should be of one size are not.
"
Class {
	#name : 'SizeMismatch',
	#superclass : 'Error',
	#category : 'Exceptions',
	#package : 'Exceptions'
}

{ #category : 'accessing' }
SizeMismatch >> standardMessageText [

	^ 'collection sizes do not match'
]
