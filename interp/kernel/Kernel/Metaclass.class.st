"
The class of a class. It holds the class-side methods and slots.
"
Class {
	#name : 'Metaclass',
	#superclass : 'Behavior',
	#category : 'Kernel',
	#package : 'Kernel'
}

{ #category : 'accessing' }
Metaclass >> soleInstance [

	^ self instanceSide
]
