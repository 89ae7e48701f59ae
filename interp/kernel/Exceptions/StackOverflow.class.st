"
Sends were nested too deeply, nearly always by a recursion that never ends.
"
Class {
	#name : 'StackOverflow',
	#superclass : 'Error',
	#category : 'Exceptions',
	#package : 'Exceptions'
}
