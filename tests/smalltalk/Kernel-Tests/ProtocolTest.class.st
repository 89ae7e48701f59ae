"
I check that each core class understands the messages that Pharo programmers send it most.
"
Class {
	#name : 'ProtocolTest',
	#superclass : 'TestCase',
	#category : 'Kernel-Tests',
	#package : 'Kernel-Tests'
}

{ #category : 'support' }
ProtocolTest >> assert: aClass understands: selectors [

	| missing |
	missing := selectors substrings reject: [ :each | aClass canUnderstand: each asSymbol ].
	self assert: missing isEmpty description: [ aClass name , ' does not understand ' , (missing joinUsing: ' ') ]
]

{ #category : 'tests' }
ProtocolTest >> testAnnouncer [

	self assert: Announcer understands: 'when:send:to: unsubscribe: announce: when:do:for: suspendAllWhile: isSuspended hasSubscriber:
		numberOfSubscriptions subscriptions'
]

{ #category : 'tests' }
ProtocolTest >> testArray [

	self assert: Array class understands: 'new:'
]

{ #category : 'tests' }
ProtocolTest >> testArray2D [

	self assert: Array2D class understands: 'new:'.
	self assert: Array2D understands: 'at:at: at:at:put: numberOfRows numberOfColumns'
]

{ #category : 'tests' }
ProtocolTest >> testArrayedCollection [

	self assert: ArrayedCollection class understands: 'new new:withAll: newFrom:'
]

{ #category : 'tests' }
ProtocolTest >> testAssociation [

	self assert: Association understands: 'value: key:value:'.
	self assert: Association class understands: 'key:value:'
]

{ #category : 'tests' }
ProtocolTest >> testBag [

	self assert: Bag understands: 'keysAndValuesDo: removeKey:ifAbsent: sortedCounts doWithOccurrences: sortedElements'.
	self assert: Bag class understands: 'new new: newFrom:'
]

{ #category : 'tests' }
ProtocolTest >> testBehavior [

	self assert: Behavior understands: 'new new: basicNew name superclass subclasses allSubclasses allSuperclasses selectors
		includesSelector: canUnderstand: inheritsFrom: instVarNames allInstVarNames allInstances compile:
		compile:classified: removeSelector: >> comment comment: removeFromSystem instanceSide classSide'
]

{ #category : 'tests' }
ProtocolTest >> testBlockClosure [

	self assert: BlockClosure understands: 'value: on:do: ensure: whileFalse: whileTrue: value:value: receiver cull: numArgs repeat fork
		whileFalse cull:cull: whileTrue onErrorDo: forkAt: argumentNames newProcess value:value:value:
		forkAt:named: assert cull:cull:cull: ifCurtailed: doWhileTrue: valueWithPossibleArgs: forkNamed:
		whileNotNil: value:value:value:value: valueWithEnoughArguments: valueWithExit cull:cull:cull:cull:
		doWhileFalse: valueWithPossibleArgument: timeToRun ascending descending'
]

{ #category : 'tests' }
ProtocolTest >> testBoolean [

	self assert: Boolean understands: 'ifTrue: ifTrue:ifFalse: ifFalse: | and: not or: ifFalse:ifTrue: asInteger & asBit ==> xor: eqv:'
]

{ #category : 'tests' }
ProtocolTest >> testByteArray [

	self assert: ByteArray understands: 'asInteger bitXor: utf8Decoded hex decodeWith: asByteArrayOfSize: base64Encoded'
]

{ #category : 'tests' }
ProtocolTest >> testCharacter [

	self assert: Character understands: 'asSymbol to: asInteger asLowercase asCharacter asUppercase asciiValue isSeparator isAlphaNumeric
		isDigit sameAs: isUppercase isLetter charCode codePoint hex isVowel digitValue printStringHex
		isLowercase isSpecial asHTMLString'.
	self assert: Character class understands: 'value: codePoint: cr lf tab space escape separators digitValue: alphabet'
]

{ #category : 'tests' }
ProtocolTest >> testCollection [

	self assert: Collection understands: 'do: , | + add: collect: includes: - isEmpty select: contents * asArray / anySatisfy: reject: addAll:
		allSatisfy: detect:ifNone: ifEmpty: asSet detect: anyOne // ifNotEmpty: negated flatCollect:
		notEmpty remove: \\ & copyWith: collect:as: ifEmpty:ifNotEmpty: isNotEmpty inject:into: withIndexDo:
		remove:ifAbsent: removeAll do:separatedBy: copyWithout: select:thenDo: detect:ifFound: rounded
		select:thenCollect: sorted abs asDictionary asByteArray asSortedCollection: detect:ifFound:ifNone:
		doWithIndex: includesAll: noneSatisfy: sorted: asSortedCollection truncated copyWithoutAll:
		difference: raisedTo: atRandom reject:thenDo: associationsDo: floor intersection: occurrencesOf:
		sign sum ceiling removeAllSuchThat: identityIncludes: ifNotEmpty:ifEmpty: roundTo: asIdentitySet
		flatCollect:as: max count: removeAll: sin squared sum: flattened includesAny: includesAnyOf: sqrt
		collect:thenSelect: cos log printElementsOn: reciprocal groupedBy: min reject:thenCollect: copyEmpty
		detectMax: union: collect:thenDo: collect:thenReject: \ average contains: displayStringOn:
		printNameOn: printOn:delimiter: add:withOccurrences: asBag degreeCos degreeSin do:without:
		addIfNotPresent: arcCos atRandom: exp ln removeAllFoundIn: arcTan asStringOn:delimiter: detectMin:
		flatCollectAsSet: groupedBy:having: includesSubstringAnywhere: reduce: tan arcSin asCommaStringAnd
		asOrderedDictionary asStringOn:delimiter:last: atRandom:weighting: copyWithAll: isSequenceable
		median range stdev sumNumbers: asCommaString max: min: gather: fold: asNewArray flatten'.
	self assert: Collection class understands: 'with: with:with: withAll: with:with:with: empty with:with:with:with: with:with:with:with:with:
		with:with:with:with:with:with:'
]

{ #category : 'tests' }
ProtocolTest >> testColor [

	self assert: Color understands: '+ name - * / negated red blue alpha: green darker isTransparent alpha lighter asColor mixed:with:
		alphaMixed:with: muchDarker muchLighter asHexString'.
	self assert: Color class understands: 'new named: red black transparent fromString: blue white green yellow gray r:g:b: r:g:b:alpha:
		lightGray cyan veryLightGray fromHexString: h:s:v: orange purple brown magenta lightBlue lightGreen'
]

{ #category : 'tests' }
ProtocolTest >> testDate [

	self assert: Date understands: 'mmddyyyy yyyymmdd printFormat: addDays: equals: isAfter: previous: printOn:format: addMonths:
		dayMonthYearDo: isBefore: subtractDate: subtractDays: weekdayIndex weekday ddmmyyyy'.
	self assert: Date class understands: 'today year:month:day: readFrom:pattern: fromSeconds: daysInMonth nameOfMonth: year:day: dayOfWeek:
		daysInMonth:forYear: daysInYear: firstWeekdayOfMonth:year: fromDays: indexOfMonth: julianDayNumber:
		julianDayNumber:offset: nameOfDay: tomorrow yesterday fromString: newDay:month:year:'
]

{ #category : 'tests' }
ProtocolTest >> testDateAndTime [

	self assert: DateAndTime understands: '+ - second to: to:by:do: rounded offset seconds truncated offset: to:by: asDateAndTime duration hour
		hours year asDate asSeconds asTime minutes dayOfMonth minute translateTo: asDuration asUTC
		monthAbbreviation monthIndex monthName nanoSecond asMonth asNanoSeconds dayOfWeekAbbreviation
		daysInMonth midnight month secondsSinceMidnightLocalTime asLocal asUnixTime asWeek asYear day
		dayMonthYearDo: dayOfWeek dayOfWeekName dayOfYear daysInYear daysLeftInYear firstDayOfMonth hour24
		isLeapYear julianDayNumber julianDayNumberUTC localSeconds meridianAbbreviation noon
		printOn:withLeadingSpace: printYMDOn: secondsSinceMidnightUTC timeZone translateToUTC'.
	self assert: DateAndTime class understands: 'new current now fromString: readFrom: today year:month:day: epoch date:time: totalSeconds
		fromSeconds: year:month:day:hour:minute:second:offset: localTimeZone localTimeZone: midnight
		year:day: year:month: year:month:day:hour:minute:second:nanoSecond:offset: fromSeconds:offset:
		julianDayNumber: julianDayNumber:offset: noon readFrom:defaultOffset: unixEpoch
		year:day:hour:minute:second: year:day:hour:minute:second:offset: year:month:day:hour:minute:
		year:month:day:hour:minute:second: year:month:day:offset: fromUnixTime:'
]

{ #category : 'tests' }
ProtocolTest >> testDelay [

	self assert: Delay understands: 'wait isExpired millisecondsToGo'.
	self assert: Delay class understands: 'forMilliseconds: forSeconds:'
]

{ #category : 'tests' }
ProtocolTest >> testDictionary [

	self assert: Dictionary understands: 'at:ifAbsent: includesKey: at:ifAbsentPut: at:ifPresent: keysAndValuesDo: keys removeKey:ifAbsent:
		values removeKey: at:ifPresent:ifAbsent: associations keysDo: valuesDo: associationAt:
		associationAt:ifAbsent: at:ifPresent:ifAbsentPut: keyAtIdentityValue:ifAbsent: keyAtValue:
		keyAtValue:ifAbsent: associationAt:ifPresent: associationsSelect: at:at:ifAbsent:
		includesAssociation: at:at: at:at:put: keyAtIdentityValue: at:at:ifAbsentPut: at:update:initial:
		includesIdentity: keysAndValuesRemove: associationAt:ifPresent:ifAbsent: at:update:'.
	self assert: Dictionary class understands: 'newFromPairs: newFromKeys:andValues:'
]

{ #category : 'tests' }
ProtocolTest >> testDuration [

	self assert: Duration understands: '+ - * / // negated wait \\ isZero abs seconds roundTo: negative positive truncateTo: hours
		asMilliSeconds asSeconds minutes totalSeconds asDelay asDuration days nanoSeconds asNanoSeconds
		asHours asMinutes humanReadablePrintString printHumanReadableOn:'.
	self assert: Duration class understands: 'fromString: readFrom: zero milliSeconds: seconds:nanoSeconds: days: seconds:
		days:hours:minutes:seconds:nanoSeconds: hours: minutes: month: nanoSeconds: weeks:'
]

{ #category : 'tests' }
ProtocolTest >> testException [

	self assert: Exception understands: 'signal signal: description receiver resume pass messageText tag: messageText: tag return: resume:
		return defaultAction defaultDescription isResumable resignalAs: signaler signaler: retry retryUsing:
		outer isNested'.
	self assert: Exception class understands: ', - signal signal: handles:'
]

{ #category : 'tests' }
ProtocolTest >> testFloat [

	self assert: Float understands: 'asTrueFraction timesTwoPower: exponent isFinite successor predecessor printOn:base:
		asApproximateFractionAtOrder: ulp'.
	self assert: Float class understands: 'pi infinity zero nan negativeZero precision fmax halfPi e fmin negativeInfinity
		defaultComparisonPrecision machineEpsilon maxExactInteger twoPi'
]

{ #category : 'tests' }
ProtocolTest >> testFraction [

	self assert: Fraction understands: 'printOn:base: asLargerPowerOfTwo asSmallerPowerOfTwo'.
	self assert: Fraction class understands: 'numerator:denominator:'
]

{ #category : 'tests' }
ProtocolTest >> testHashedCollection [

	self assert: HashedCollection class understands: 'new new: newFrom:'
]

{ #category : 'tests' }
ProtocolTest >> testHeap [

	self assert: Heap understands: 'first sort: removeFirst sortBlock: sort sortBlock trim isSorted isSortedBy: reSort removeFirstOrNil'.
	self assert: Heap class understands: 'new new: sortBlock:'
]

{ #category : 'tests' }
ProtocolTest >> testInteger [

	self assert: Integer understands: '| >> << timesRepeat: bitXor: & bitAnd: bitOr: bitShift: asCharacter asByteArray atRandom anyMask:
		factorial bitAt: highBit bitInvert allMask: bitClear: denominator lowBit numerator atRandom:
		asByteArrayOfSize: bitAt:put: decimalDigitLength gcd: highBitOfMagnitude isPrime
		numberOfDigitsInBase: reciprocalModulo: asLargerPowerOfTwo asSmallerPowerOfTwo digitAt:base: isLarge
		isProbablyPrime noMask: nthRootTruncated: primeFactorsOn: printOn:base:nDigits: raisedTo:modulo:
		sqrtFloor printPaddedWith:to: printStringPadded: printStringLength:padded: printStringRadix:
		printStringHex printStringRoman radix: asWords asStringWithCommas lcm: numberOfDigits hex asYear'.
	self assert: Integer class understands: 'primesUpTo: primesUpTo:do:'
]

{ #category : 'tests' }
ProtocolTest >> testInterval [

	self assert: Interval understands: 'extent stop rangeIncludes: increment isInterval'.
	self assert: Interval class understands: 'new newFrom: from:to:'
]

{ #category : 'tests' }
ProtocolTest >> testLinkedList [

	self assert: LinkedList understands: 'addLast: removeFirst addFirst: removeLast firstLink removeLink: add:after: add:before: lastLink
		linksDo: add:afterLink: add:beforeLink: at:putLink: removeLink:ifAbsent:'
]

{ #category : 'tests' }
ProtocolTest >> testLookupKey [

	self assert: LookupKey understands: 'name key key:'
]

{ #category : 'tests' }
ProtocolTest >> testMagnitude [

	self assert: Magnitude understands: '> < <= >= max: min: between:and: min:max: compareWith:ifLesser:ifEqual:ifGreater:'
]

{ #category : 'tests' }
ProtocolTest >> testMessage [

	self assert: Message understands: 'selector arguments selector: numArgs arguments: message sendTo: argument hasArguments sentTo:'.
	self assert: Message class understands: 'selector: selector:arguments: selector:argument:'
]

{ #category : 'tests' }
ProtocolTest >> testMessageNotUnderstood [

	self assert: MessageNotUnderstood understands: 'receiver: message message:'
]

{ #category : 'tests' }
ProtocolTest >> testMonth [

	self assert: Month class understands: 'readFrom: nameOfMonth: year:month: daysInMonth:forYear: indexOfMonth: month:'.
	self assert: Month understands: 'name index'
]

{ #category : 'tests' }
ProtocolTest >> testMutex [

	self assert: Mutex understands: 'critical:'
]

{ #category : 'tests' }
ProtocolTest >> testNumber [

	self assert: Number understands: '+ - to:do: * / to: @ asInteger // negated \\ isZero to:by:do: rounded asFloat abs truncated asNumber
		raisedTo: to:by: even odd floor asPoint sign ceiling roundTo: degreesToRadians closeTo: sin squared
		negative positive truncateTo: sqrt cos isNaN log reciprocal ** raisedToInteger: log:
		asScaledDecimal: closeTo:precision: fractionPart printStringBase: % degreeCos degreeSin isPowerOfTwo
		arcCos asFraction exp isInfinite ln percent quo: radiansToDegrees rem: signBit arcTan arcTan:
		asScaledDecimal integerPart interpolateTo:at: round: tan arcSin clampBetween:and: copySignTo:
		floorLog: nthRoot: roundUpTo: sign: printShowingDecimalPlaces: printOn:showingDecimalPlaces:
		roundDownTo: strictlyPositive isDivisibleBy: second seconds minute minutes hour hours day days week
		weeks milliSecond milliSeconds asDuration'.
	self assert: Number class understands: 'new readFrom: readFrom:base: one readFrom:ifFail:'
]

{ #category : 'tests' }
ProtocolTest >> testObject [

	self assert: Object understands: '= size yourself at: asString value at:put: assert: isNotNil printString subclassResponsibility
		error: copy -> ~= printOn: isKindOf: hash perform: isString assert:description: isSymbol respondsTo:
		perform:with: isBlock join: shouldNotImplement isInteger isArray perform:withArguments: shallowCopy
		as: isBehavior isNumber error shouldBeImplemented isClass isMemberOf: isFloat storeString
		isCollection perform:with:with: isColor split: valueWithArguments: in: isCharacter isDictionary
		displayString isPoint deepCopy notNil isEmptyOrNil identityHash instVarNamed: instVarNamed:put:
		doesNotUnderstand: initialize postCopy className asOrderedCollection isFraction isRectangle caseOf:
		caseOf:otherwise:'
]

{ #category : 'tests' }
ProtocolTest >> testOrderedCollection [

	self assert: OrderedCollection understands: 'reset at:ifAbsentPut: addLast: removeFirst addFirst: removeLast removeAt: add:afterIndex:
		add:beforeIndex: removeLast: add:after: add:before: addAllFirst: addAllLast: removeDuplicates
		removeFirst:'.
	self assert: OrderedCollection class understands: 'new new: new:withAll: newFrom:'
]

{ #category : 'tests' }
ProtocolTest >> testOrderedDictionary [

	self assert: OrderedDictionary understands: 'at:ifAbsent: includesKey: at:ifAbsentPut: at:ifPresent: keysAndValuesDo: keys removeKey:ifAbsent:
		values removeKey: at:ifPresent:ifAbsent: associations keysDo: valuesDo: associationAt:
		associationAt:ifAbsent: at:ifPresent:ifAbsentPut: keyAtIdentityValue:ifAbsent: keyAtValue:
		keyAtValue:ifAbsent: associationAt:ifPresent: associationsSelect: at:at:ifAbsent:
		includesAssociation: at:at: at:at:put: keyAtIdentityValue: at:at:ifAbsentPut: at:update:initial:
		includesIdentity: keysAndValuesRemove: associationAt:ifPresent:ifAbsent: at:update:
		identityIndexOfKey:ifAbsent: indexOfKey:ifAbsent: keyAtIndex:ifAbsent: keyAtIndex:'.
	self assert: OrderedDictionary class understands: 'new new: newFrom: newFromPairs: newFromKeys:andValues:'
]

{ #category : 'tests' }
ProtocolTest >> testPoint [

	self assert: Point understands: '> + - < * / <= >= max: min: // negated \\ y extent: x corner: isZero rounded abs translateBy:
		truncated floor asPoint sign ceiling normal roundTo: max closeTo: scaleBy: min:max: truncateTo:
		reciprocal distanceTo: min r atRandom'
]

{ #category : 'tests' }
ProtocolTest >> testPositionableStream [

	self assert: PositionableStream understands: 'isEmpty on: reset position position: match: skip: peek string upTo: nextLine setToEnd peekFor:
		on:from:to: skipSeparators upToAll: back peekBack skipTo: upToAnyOf:do:'.
	self assert: PositionableStream class understands: 'on: with:do: on:from:to:'
]

{ #category : 'tests' }
ProtocolTest >> testProcess [

	self assert: Process understands: 'name name: terminate suspend resume isTerminated priority priority:'
]

{ #category : 'tests' }
ProtocolTest >> testProtoObject [

	self assert: ProtoObject understands: 'class ifNil: == ifNotNil: isNil ifNil:ifNotNil: flag: ifNotNil:ifNil: ~~'
]

{ #category : 'tests' }
ProtocolTest >> testRandom [

	self assert: Random understands: 'next next: state seed: nextInteger: nextBetween:and: nextIntegerBetween:and:'.
	self assert: Random class understands: 'seed:'
]

{ #category : 'tests' }
ProtocolTest >> testReadStream [

	self assert: ReadStream understands: 'readStream'
]

{ #category : 'tests' }
ProtocolTest >> testReadWriteStream [

	self assert: ReadWriteStream understands: 'name readStream'
]

{ #category : 'tests' }
ProtocolTest >> testRectangle [

	self assert: Rectangle understands: 'origin isZero height extent width rounded top left right topLeft translateBy: truncated bottom
		containsPoint: bottomRight center floor topRight bottomLeft boundingBox insetBy: ceiling left:
		intersect:ifNone: roundTo: corner closeTo: merge: right: scaleBy: top: truncateTo: align:with: area
		topCenter bottom: intersects:'
]

{ #category : 'tests' }
ProtocolTest >> testRxMatcher [

	self assert: RxMatcher understands: 'next position atEnd matches: subexpression: matchesIn: matchingRangesIn: search:
		copy:translatingMatchesUsing: copy:replacingMatchesWith: matchesIn:collect: matchesIn:do:'.
	self assert: RxMatcher class understands: 'for: for:ignoreCase: forString:'
]

{ #category : 'tests' }
ProtocolTest >> testSTONJSON [

	self assert: STONJSON class understands: 'fromString: toString: toStringPretty:'
]

{ #category : 'tests' }
ProtocolTest >> testScaledDecimal [

	self assert: ScaledDecimal understands: 'scale'.
	self assert: ScaledDecimal class understands: 'newFromNumber:scale:'
]

{ #category : 'tests' }
ProtocolTest >> testSemaphore [

	self assert: Semaphore understands: 'signal wait critical: waitTimeoutMilliseconds: isSignaled signalAll
		waitTimeoutMilliseconds:onCompletion:onTimeout: waitTimeoutSeconds:'.
	self assert: Semaphore class understands: 'new forMutualExclusion'
]

{ #category : 'tests' }
ProtocolTest >> testSequenceableCollection [

	self assert: SequenceableCollection understands: 'first last at:ifAbsent: second @ copyFrom:to: readStream writeStream beginsWith: indexOf:
		keysAndValuesDo: third endsWith: allButFirst with:do: sort: reversed first: reverseDo:
		replaceFrom:to:with:startingAt: indexOf:ifAbsent: fourth writeStreamDo: allButLast
		copyReplaceAll:with: readStreamDo: allButFirst: atAllPut: copyUpTo: sort joinUsing: pairsDo:
		splitOn: allButLast: findFirst: replaceAll:with: replaceFrom:to:with: reverse closeTo: last:
		copyUpToLast: fifth indexOfSubCollection:startingAt: copyReplaceFrom:to:with: indexOf:startingAt:
		copyAfter: copyWithFirst: indexOf:startingAt:ifAbsent: swap:with: withIndexCollect: atWrap:
		identityIndexOf: with:collect: allButFirstDo: indexOfSubCollection:startingAt:ifAbsent:
		copyAfterLast: shuffled after:ifAbsent: closeTo:precision: findLast:
		indexOfAnyOf:startingAt:ifAbsent: lastIndexOf:startingAt:ifAbsent: before:ifAbsent:
		collectWithIndex: from:to:do: hasEqualElements: identityIndexOf:ifAbsent: lastIndexOf:ifAbsent:
		after: allButLastDo: collect:from:to: copyWithoutIndex: isSorted lastIndexOf: ninth pairsCollect:
		permutationsDo: replace: seventh sixth atAll: atAll:put: copyWithoutFirst findBinary:ifNone:
		from:to:put: isSortedBy: reduceRight: shuffle shuffleBy: atAll:putAll: atLast:ifAbsent: atLast:put:
		atPin: atWrap:put: before: beginsWithAnyOf: copyUpThrough: eighth endsWithAnyOf:
		findBinary:do:ifNone: groupsOf:atATimeDo: overlappingPairsWithIndexDo: reduceLeft: middle
		shuffledBy: groupByRuns: overlappingPairsCollect: combinations:atATimeDo: groupsOf:atATimeCollect:
		reverseWithIndexDo: atLast: copyWithoutDuplicates'.
	self assert: SequenceableCollection class understands: 'streamContents: new:streamContents: ofSize: streamContents:limitedTo:'
]

{ #category : 'tests' }
ProtocolTest >> testSet [

	self assert: Set understands: 'like: like:ifAbsent:'
]

{ #category : 'tests' }
ProtocolTest >> testSharedQueue [

	self assert: SharedQueue understands: 'isEmpty removeAll peek findFirst: nextOrNil flushAllSuchThat: nextOrNilSuchThat:'.
	self assert: SharedQueue class understands: 'new'
]

{ #category : 'tests' }
ProtocolTest >> testSortFunction [

	self assert: SortFunction understands: ', reversed undefinedFirst undefinedLast'
]

{ #category : 'tests' }
ProtocolTest >> testSortedCollection [

	self assert: SortedCollection understands: 'sortBlock: sortBlock'.
	self assert: SortedCollection class understands: 'sortBlock: sortUsing:'
]

{ #category : 'tests' }
ProtocolTest >> testStack [

	self assert: Stack understands: 'top push: pop'
]

{ #category : 'tests' }
ProtocolTest >> testStream [

	self assert: Stream understands: 'do: nextPutAll: nextPut: contents print: << close next atEnd flush next: upToEnd closed isStream
		nextMatchAll:'
]

{ #category : 'tests' }
ProtocolTest >> testString [

	self assert: String understands: '> < asSymbol <= >= asInteger format: asLowercase includesSubstring: trimBoth match: asUppercase
		string findTokens: lines asNumber keywords substrings: utf8Encoded capitalized sameAs: substrings
		withCRs linesDo: truncateTo: asDateAndTime expandMacrosWith: findString: withoutPrefix:
		expandMacrosWith:with: findString:startingAt: asRegex includesSubstring:caseSensitive:
		truncateWithElipsisTo: contractTo: withSeparatorsCompacted asRegexIgnoringCase asTime
		findString:startingAt:caseSensitive: matchesRegex: trimRight expandMacros padLeftTo: padLeftTo:with:
		trim withoutSuffix: asPluralBasedOn: beginsWith:caseSensitive: encodeWith: findBetweenSubstrings:
		isAllSeparators lineIndicesDo: uncapitalized withBlanksCondensed asDuration compare:with:
		copyReplaceAll:with:asTokens: expandMacrosWith:with:with: lineCount lineNumber: padRightTo: search:
		trimBoth: trimRight: trimmed allRangesOfSubstring: caseInsensitiveLessOrEqual: indexOfSubCollection:
		matchesRegexIgnoringCase: padRightTo:with: surroundedBy: surroundedBySingleQuotes
		withNoLineLongerThan: allRangesOfRegexMatches: asHTMLString asSignedInteger asUnsignedInteger
		compare:caseSensitive: copyWithRegex:matchesReplacedWith: endsWith:caseSensitive: endsWithAColon
		endsWithDigit escapeCharacter: expandMacrosWithArguments: findTokens:includes: findTokens:keep:
		includesSubstring:at: isAllDigits repeat: startsWithDigit translateToLowercase translateToUppercase
		trimLeft: urlDecoded urlEncoded withoutTrailingDigits trimLeft asDate asCamelCase withoutQuoting
		regex:matchesCollect: regex:matchesDo: allRegexMatches: copyWithRegex:matchesTranslatedUsing:
		base64Decoded'.
	self assert: String class understands: 'value: cr new: space tab lf fromString: crlf readFrom: fromByteArray:'
]

{ #category : 'tests' }
ProtocolTest >> testSymbol [

	self assert: Symbol understands: 'value: includesKey: cull: isUnary isKeyword asMutator separateKeywords ascending descending numArgs'
]

{ #category : 'tests' }
ProtocolTest >> testTestAsserter [

	self assert: TestAsserter understands: 'assert:equals: deny: setUp should:raise: tearDown assertEmpty: assert:identicalTo: deny:equals:
		assertCollection:hasSameElements: skip: shouldnt:raise: skip deny:identicalTo: fail
		assertCollection:equals: deny:description: denyEmpty: fail: should: assertCollection:includesAll:
		should:raise:withExceptionDo: should:raise:description: denyCollection:includesAll: shouldnt:
		assert:description:resumable: denyCollection:includesAny:
		should:raise:whoseDescriptionIncludes:description: should:description:
		should:notTakeMoreThanMilliseconds:'
]

{ #category : 'tests' }
ProtocolTest >> testTestCase [

	self assert: TestCase understands: 'selector announce: run'.
	self assert: TestCase class understands: 'selector:'
]

{ #category : 'tests' }
ProtocolTest >> testTime [

	self assert: Time understands: 'to: seconds asDateAndTime duration hour hours asDate asMilliSeconds asSeconds asTime minutes
		print24:on: minute print24 asDuration nanoSeconds print24:showSeconds:on: asMonth asNanoSeconds
		asWeek asYear hhmm24 hour24 meridianAbbreviation addSeconds: addTime: subtractTime:'.
	self assert: Time class understands: 'new current now fromString: readFrom: totalSeconds fromSeconds: hour:minute:second:
		millisecondsSince: seconds:nanoSeconds: hour:minute:second:nanoSecond: midnight seconds: noon
		millisecondClockValue millisecondsToRun:'
]

{ #category : 'tests' }
ProtocolTest >> testTimespan [

	self assert: Timespan understands: '+ includes: - to: next start offset includesAll: offset: end intersection: start: asDateAndTime
		includesAny: includesAnyOf: duration union: year asDate asSeconds asTime previous dayOfMonth
		translateTo: asDuration monthAbbreviation monthIndex monthName asMonth daysInMonth month weeks years
		asWeek asYear datesDo: day dayOfWeek dayOfWeekName dayOfYear daysInYear daysLeftInYear
		firstDayOfMonth isLeapYear julianDayNumber julianDayNumberUTC translateToUTC weeksDo: workDatesDo:'.
	self assert: Timespan class understands: 'new current starting:duration: starting: starting:ending:'
]

{ #category : 'tests' }
ProtocolTest >> testUUID [

	self assert: UUID class understands: 'new fromString: nilUUID'
]

{ #category : 'tests' }
ProtocolTest >> testWeek [

	self assert: Week class understands: 'indexOfDay: nameOfDay: startDay week: year:week:'
]

{ #category : 'tests' }
ProtocolTest >> testWriteStream [

	self assert: WriteStream understands: 'cr with: space tab lf crlf store: tab: peekLast crtab crtab: space: with:from:to: ensureEndsWith:
		resetToStart'.
	self assert: WriteStream class understands: 'with: with:from:to:'
]

{ #category : 'tests' }
ProtocolTest >> testYear [

	self assert: Year class understands: 'daysInYear: isLeapYear: year:'
]

{ #category : 'tests' }
ProtocolTest >> testZeroDivide [

	self assert: ZeroDivide class understands: 'signalWithDividend:'
]
