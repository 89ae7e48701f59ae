"
Code read a name that is neither a variable nor a global.
"
Class {
	#name : 'UndeclaredVariableRead',
	#superclass : 'Error',
	#category : 'Exceptions',
	#package : 'Exceptions'
}
