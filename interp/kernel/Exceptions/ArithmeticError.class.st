"
A calculation has no result.
"
Class {
	#name : 'ArithmeticError',
	#superclass : 'Error',
	#category : 'Exceptions',
	#package : 'Exceptions'
}
