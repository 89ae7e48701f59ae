"
Signalled by assert: when its condition is false.
"
Class {
	#name : 'AssertionFailure',
	#superclass : 'Error',
	#category : 'Exceptions',
	#package : 'Exceptions'
}
