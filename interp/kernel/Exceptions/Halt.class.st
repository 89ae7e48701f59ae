"
Signalled by #halt, to stop at that place.
"
Class {
	#name : 'Halt',
	#superclass : 'Exception',
	#category : 'Exceptions',
	#package : 'Exceptions'
}
