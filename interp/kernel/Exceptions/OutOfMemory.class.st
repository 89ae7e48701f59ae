"
An object was asked for that does not fit in the heap.
"
Class {
	#name : 'OutOfMemory',
	#superclass : 'Error',
	#category : 'Exceptions',
	#package : 'Exceptions'
}
